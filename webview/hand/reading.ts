import type { Point, Size } from '../base/geometry';
import type { Light } from './flow/light';

/** The hand in one camera frame. Points are fractions (0..1) of the whole frame, mirrored. */
export interface HandReading {
  /** On the clock of `performance.now()`. */
  readonly capturedAt: number;
  /** A fresh look was sure that it is a hand. Until then it is drawn, and does nothing. */
  readonly isConfirmed: boolean;
  /** When it last moved by more than a resting hand does. Long ago, if it never has. */
  readonly stirredAt: number;
  /** The fingertip is below the reach, or beside it. */
  readonly away: boolean;
  readonly landmarks: readonly Point[];
  /** The tip of the index finger: smoothed, never predicted. */
  readonly tip: Point;
  /** The middle of the palm, which stays put as the hand closes. */
  readonly palm: Point;
  readonly fist: boolean;
  readonly pinch: boolean;
  /** The model tells of an opened pinch late. This is when the last one was still closed. */
  readonly heldUntil: number;
  /** Where a pinch acts: the tip just before it closed, moved with the hand. Else the tip. */
  readonly aim: Point;
}

export interface Sight {
  readonly frame: Size;
  readonly light: Light;
  readonly hand: HandReading | undefined;
  /** Hands that are in view and do not play. */
  readonly resting: readonly RestingHand[];
}

export type RestingHand = Pick<HandReading, 'landmarks' | 'fist'> & { readonly inReach: boolean };
