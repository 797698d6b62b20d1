import type { Point } from '../shell/geometry';

/** The hand in one camera frame. Points are fractions (0..1) of the whole frame, mirrored. */
export interface HandReading {
  /** On the clock of `performance.now()`. */
  readonly capturedAt: number;
  /** MediaPipe's 21 landmarks. */
  readonly landmarks: readonly Point[];
  /** The tip of the index finger: smoothed, never predicted. */
  readonly tip: Point;
  /** The middle of the palm, which stays put as the hand closes. */
  readonly palm: Point;
  readonly fist: boolean;
  readonly pinch: boolean;
  /** Where a pinch acts: the tip just before it closed, moved with the hand. Else the tip. */
  readonly aim: Point;
}
