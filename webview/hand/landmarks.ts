import { distance, type Point } from '../base/geometry';

/** A joint of the hand. Its depth is in the same units as `x` and `y`. */
export interface Landmark extends Point {
  readonly z: number;
}

export type Landmarks = readonly Landmark[];

export const WRIST = 0;
export const THUMB_TIP = 4;
export const INDEX_TIP = 8;
export const MIDDLE_TIP = 12;

export type Finger = readonly [knuckle: number, middle: number, last: number, tip: number];
export const INDEX: Finger = [5, 6, 7, INDEX_TIP];
export const MIDDLE: Finger = [9, 10, 11, MIDDLE_TIP];
export const RING: Finger = [13, 14, 15, 16];
export const LITTLE: Finger = [17, 18, 19, 20];
export const THUMB: Finger = [1, 2, 3, THUMB_TIP];
export const KNUCKLES = [INDEX, MIDDLE, RING, LITTLE].map(([knuckle]) => knuckle);

/** A finger with less `extension` is curled. */
const STRAIGHT = 1.35;

export function joint(hand: Landmarks, index: number): Landmark {
  const found = hand[index];
  if (!found) throw new RangeError(`The hand has no landmark ${index}.`);
  return found;
}

/** The distance between two joints, depth included. */
export function span(hand: Landmarks, from: number, to: number): number {
  const a = joint(hand, from);
  const b = joint(hand, to);
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** From the wrist to the knuckles: a length that does not change as the fingers move. */
export function palmSize(hand: Landmarks): number {
  return KNUCKLES.reduce((sum, knuckle) => sum + span(hand, WRIST, knuckle), 0) / KNUCKLES.length;
}

export function palmCentre(hand: Landmarks): Point {
  const corners = [WRIST, WRIST, ...KNUCKLES].map((index) => joint(hand, index));
  return {
    x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
    y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
  };
}

/** A fingertip's distance from the wrist over its knuckle's: about 2 when straight, 1 when curled. */
export function extension(hand: Landmarks, [knuckle, , , tip]: Finger): number {
  return span(hand, WRIST, tip) / span(hand, WRIST, knuckle);
}

export const isStraight = (hand: Landmarks, finger: Finger): boolean =>
  extension(hand, finger) >= STRAIGHT;

/** How far the palm or the index fingertip has gone between two sights of a hand, in palm sizes. */
export function travel(from: Landmarks, to: Landmarks): number {
  const palm = distance(palmCentre(from), palmCentre(to));
  return Math.max(palm, distance(joint(from, INDEX_TIP), joint(to, INDEX_TIP))) / palmSize(to);
}
