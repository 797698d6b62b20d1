import { between, type Point } from '../../base/geometry';
import { INDEX, isStraight, KNUCKLES, WRIST, type Landmarks } from '../landmarks';
import { times, ZERO } from '../vectors';
import { OFF_FRAME, Patch, shapeOf, type Match, type Shape } from './patch';
import type { Pyramid } from './pyramid';

export interface Parts<Value> {
  readonly palm: Value;
  readonly tip: Value;
}

/** In palm sizes. A patch takes in the outline, since skin has little texture of its own. */
const PALM_RADIUS = 0.2;
const FINGER_RADIUS = 0.1;
/** In pixels of the layer searched. */
const PALM_RANGE = 6;
const WIDE_RANGE = 16;
const FINGER_RANGE = 4;
const PALM_PULL = 0.005;
const FINGER_PULL = 0.007;
const CLEARLY_BETTER = 0.9;
/** A finger swings about its knuckle, so its tip goes further than its patch. */
const LEVERAGE = 1.3;
/** A palm that matches no better than this has left the frame, or is covered. */
const WORST_MATCH = 0.7;
/** One that matches worse than this may be something else. */
const SURE_MATCH = 0.4;

const PALM_BONES = KNUCKLES.map((knuckle) => [WRIST, knuckle] as const);
const FINGER_BONES = [
  [INDEX[1], INDEX[2]],
  [INDEX[2], INDEX[3]],
] as const;

/**
 * How far the palm and the fingertip moved between two frames, by matching their pixels from
 * coarse to fine. `hand` is where they were before, and `expected` is the palm's likely move.
 */
export function measureMotion(
  before: Pyramid,
  after: Pyramid,
  hand: Landmarks,
  expected: Point,
): Parts<Point> | undefined {
  const palmShape = shapeOf(hand, PALM_BONES, PALM_RADIUS);
  const rough = findRoughly(before, after, palmShape, expected);
  if (!rough) return undefined;
  const palm = find(before, after, palmShape, rough, 1, 0).move;

  // A curled finger has no outline of its own to follow.
  if (!isStraight(hand, INDEX)) return { palm, tip: palm };

  // A finger looks alike all along, so a search tends to slide down it. It has to match clearly
  // better than a finger that moved with the palm.
  const finger = shapeOf(hand, FINGER_BONES, FINGER_RADIUS);
  const withPalm = new Patch(before[0], finger, 1).refine(after[0], palm);
  const onItsOwn = find(before, after, finger, palm, FINGER_RANGE, FINGER_PULL);
  const tip = onItsOwn.residue < CLEARLY_BETTER * withPalm.residue ? onItsOwn : withPalm;
  return { palm, tip: between(palm, tip.move, LEVERAGE) };
}

/** Looks further afield when the hand is not where it was expected, as after frames that came late. */
function findRoughly(
  before: Pyramid,
  after: Pyramid,
  shape: Shape,
  guess: Point,
): Point | undefined {
  const patch = new Patch(before[2], shape, 4);
  const mismatch = ({ x, y }: Point): number => patch.mismatch(after[2], x, y);
  const near = patch.search(after[2], times(guess, 1 / 4), PALM_RANGE, PALM_PULL);
  const nearMismatch = mismatch(near);
  if (nearMismatch > SURE_MATCH) {
    const afield = patch.search(after[2], ZERO, WIDE_RANGE, PALM_PULL);
    const toBeat = Math.min(OFF_FRAME, CLEARLY_BETTER * nearMismatch);
    if (mismatch(afield) < toBeat) return times(afield, 4);
  }
  return nearMismatch > WORST_MATCH ? undefined : times(near, 4);
}

function find(
  before: Pyramid,
  after: Pyramid,
  shape: Shape,
  guess: Point,
  range: number,
  pull: number,
): Match {
  const half = new Patch(before[1], shape, 2).search(after[1], times(guess, 1 / 2), range, pull);
  const full = new Patch(before[0], shape, 1);
  return full.refine(after[0], full.search(after[0], times(half, 2), 1, 0));
}
