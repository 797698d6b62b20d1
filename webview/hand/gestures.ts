import { distance, type Point } from '../base/geometry';
import {
  extension,
  INDEX,
  INDEX_TIP,
  joint,
  LITTLE,
  MIDDLE,
  MIDDLE_TIP,
  palmCentre,
  palmSize,
  RING,
  THUMB_TIP,
  type Landmarks,
} from './landmarks';

/** Bounds on a finger's `extension`. */
const CURLED = 1.15;
const UNCURLED = 1.32;
const RAISED = 1.5;

/** The gap to the thumb, in palm sizes. It opens later than it closes, so a pinch cannot flutter. */
const PINCH_CLOSES = 0.27;
const PINCH_OPENS = 0.45;
/** The model is much less sure of depth than of the other two directions. */
const DEPTH_WEIGHT = 0.5;
/** A hand on its way into a fist, or out of one, looks like a pinch for less than this. */
const PASSING_MS = 90;

/** A pinch closes within this time, and by at least this many palm sizes a second. */
const CLOSING_MS = 500;
const CLOSING_SPEED = 0.5;
/** And it has begun to open no longer than this before it is seen open. */
const OPENING_MS = 250;

/** In palm sizes. A hand that has gone further was not aiming, and its pinch acts where it is. */
const AIMING_RANGE = 0.5;

interface Moment {
  readonly at: number;
  readonly gap: number;
  readonly pointer: Point;
  readonly palm: Point;
}

function gapToThumb(hand: Landmarks, fingertip: number): number {
  const thumb = joint(hand, THUMB_TIP);
  const { x, y, z } = joint(hand, fingertip);
  return Math.hypot(x - thumb.x, y - thumb.y, (z - thumb.z) * DEPTH_WEIGHT) / palmSize(hand);
}

function beforeClosing(moments: readonly Moment[]): Point | undefined {
  const start = moments.findLast(({ at, gap }, index) => {
    const earlier = moments[index - 1];
    if (!earlier) return true;
    const speed = ((earlier.gap - gap) / (at - earlier.at)) * 1000;
    return gap > PINCH_OPENS && speed < CLOSING_SPEED;
  });
  return start?.pointer;
}

export function isFist(hand: Landmarks, wasFist = false): boolean {
  const straightest = Math.max(...[INDEX, MIDDLE, RING, LITTLE].map((f) => extension(hand, f)));
  return straightest < (wasFist ? UNCURLED : CURLED);
}

export class Gestures {
  fist = false;
  /** While the hand pinches: where the pointer was before the fingers began to close. */
  pinchedFrom: Point | undefined;
  /** The last time at which a pinch is known to have been closed. */
  heldUntil = -Infinity;
  private closedSince: number | undefined;
  private recent: Moment[] = [];

  /** The fingers are closed, and only another look can tell whether that is a pinch. */
  get isUndecided(): boolean {
    return this.closedSince !== undefined && !this.pinchedFrom;
  }

  update(hand: Landmarks, pointer: Point, at: number): void {
    this.fist = isFist(hand, this.fist);

    // The thumb of a pointing hand rests on the middle finger, which pinches only in an open hand.
    const open = Math.min(extension(hand, RING), extension(hand, LITTLE)) > RAISED;
    const gap = Math.min(
      gapToThumb(hand, INDEX_TIP),
      open ? gapToThumb(hand, MIDDLE_TIP) : Infinity,
    );
    // One older moment stays: a slow model may have seen no other before the pinch.
    const before = this.recent.findLastIndex((old) => at - old.at > CLOSING_MS);
    const palm = palmCentre(hand);
    const isNear = (place: Point, moment: Moment): boolean =>
      distance(moment.palm, place) < AIMING_RANGE * palmSize(hand);
    // Fingers that close quickly can make one look misplace the palm, so it takes two to have gone.
    const lastPalm = this.recent.at(-1)?.palm ?? palm;
    this.recent = [...this.recent.slice(Math.max(0, before)), { at, gap, pointer, palm }].filter(
      (moment) => isNear(palm, moment) || isNear(lastPalm, moment),
    );

    if (this.fist || gap > (this.pinchedFrom ? PINCH_OPENS : PINCH_CLOSES)) {
      if (this.pinchedFrom) this.heldUntil = Math.max(this.heldUntil, at - OPENING_MS);
      this.closedSince = this.pinchedFrom = undefined;
      return;
    }
    this.closedSince ??= at;
    this.heldUntil = at;
    const nearby = this.recent.filter((moment) => isNear(palm, moment));
    // A leap waits for the next look: a pinch that is missed does less harm than one in a wrong place.
    const hasLeapt = nearby.length === 1 && this.recent.length > 1;
    if ((open && !hasLeapt) || at - this.closedSince >= PASSING_MS) {
      this.pinchedFrom ??= beforeClosing(nearby) ?? pointer;
    }
  }
}
