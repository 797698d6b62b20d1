/** Short enough that a state is drawn as it is, and still moves smoothly on any display. */
export const TICK_MS = 5;
/** A time that is on a tick but for rounding counts as on it. */
const ROUNDING = 1e-6;

/** Turns moments into whole ticks. It adds up no frame lengths, so the frame rate changes nothing. */
export class Clock {
  private tick: number | undefined;

  ticksUntil(nowMs: number): number {
    const tick = Math.floor(nowMs / TICK_MS + ROUNDING);
    const from = this.tick ?? tick;
    this.tick = Math.max(from, tick);
    return this.tick - from;
  }

  /** The time until the next reading is not counted. */
  rest(): void {
    this.tick = undefined;
  }
}
