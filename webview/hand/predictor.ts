import { clamp, distance, plus, type Point } from '../base/geometry';
import { magnitude, times, ZERO } from './vectors';

/** In thumbnail pixels a millisecond. Anything slower is noise, and is not carried forward. */
const RESTING_SPEED = 0.008;
/** How much of the lead a complete change of velocity takes away. */
const DOUBT = 0.6;
/** With no newer frame by then, the camera has stalled and the pointer goes no further. */
const LONGEST_MS = 80;
/**
 * No frame warns of a sudden stop, so the pointer overshoots by all of its lead. That is held to a
 * share of the frame's shorter side which is under a Snake cell, or else to the ground covered in a short time.
 */
const SAFE_LEAD = { share: 0.021, ms: 29 };

/** Carries the fingertip on from the last camera frame to the moment at which it is drawn. */
export class Predictor {
  private position: Point | undefined;
  private measured = ZERO;
  private velocity = ZERO;
  private capturedAt = 0;

  constructor(private readonly shorterSide: number) {}

  /** `velocity` is in thumbnail pixels a millisecond. */
  update(position: Point, velocity: Point, capturedAt: number): void {
    const speed = magnitude(velocity);
    // A hand that brakes, turns or jerks is unlikely to keep its course.
    const change = distance(velocity, this.measured) / (speed + magnitude(this.measured) || 1);
    const steady = 1 - DOUBT * change;
    const moving = clamp(speed / RESTING_SPEED - 1, 0, 1);
    this.velocity = times(velocity, steady * moving);
    this.measured = velocity;
    this.position = position;
    this.capturedAt = capturedAt;
  }

  at(now: number): Point | undefined {
    if (!this.position) return undefined;
    const lead = SAFE_LEAD.share * this.shorterSide;
    const safeMs = Math.max(SAFE_LEAD.ms, lead / magnitude(this.velocity));
    const aheadMs = clamp(now - this.capturedAt, 0, Math.min(safeMs, LONGEST_MS));
    return plus(this.position, times(this.velocity, aheadMs));
  }
}
