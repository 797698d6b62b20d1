import type { Point } from '../../base/geometry';
import { INDEX, type Landmarks, LITTLE, MIDDLE, palmSize, RING, THUMB, WRIST } from '../landmarks';
import { ZERO } from '../vectors';
import { Patch, shapeOf } from './patch';
import type { Frame } from './pose';

/** In palm sizes. Breathing and tremor move a hand by less. */
export const STIR = 0.4;
/** Within the outline, where the ground behind a moving hand does not show. */
const INSIDE_RADIUS = 0.04;
const OUTLINE_RADIUS = 0.12;
/** The mismatch below which a finger has kept its look, and a hand is in a frame. */
const ALIKE = 0.3;
const PRESENT = 0.25;

const FINGERS = [THUMB, INDEX, MIDDLE, RING, LITTLE].map(
  ([knuckle, middle, , tip]) =>
    [
      [knuckle, middle],
      [middle, tip],
    ] as const,
);
/** A pinch begins at these, and leaves the rest of its two fingers much as they were. */
const TIPS = [THUMB, INDEX].map(([, , last, tip]) => [[last, tip]] as const);
const ALL_BONES = FINGERS.flatMap((bones) => [[WRIST, bones[0][0]] as const, ...bones]);

export interface Sighting {
  readonly landmarks: Landmarks;
  readonly frame: Frame;
}

export function looksAlike(
  { landmarks, frame }: Sighting,
  later: Frame,
  move: Point = ZERO,
): boolean {
  return [...FINGERS, ...TIPS].every((bones) => {
    const finger = new Patch(frame.pyramid[0], shapeOf(landmarks, bones, INSIDE_RADIUS), 1);
    return finger.mismatch(later.pyramid[0], Math.round(move.x), Math.round(move.y)) < ALIKE;
  });
}

export function isAlsoIn({ landmarks, frame }: Sighting, { pyramid }: Frame): boolean {
  const hand = new Patch(frame.pyramid[1], shapeOf(landmarks, ALL_BONES, OUTLINE_RADIUS), 2);
  const { x, y } = hand.search(pyramid[1], ZERO, Math.round((STIR * palmSize(landmarks)) / 2), 0);
  return hand.mismatch(pyramid[1], x, y) < PRESENT;
}
