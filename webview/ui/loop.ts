/** When the next frame is wanted: with the display, at the clock's next tick, or not at all. */
export type Next = 'frame' | 'tick' | 'rest';

const TICK_MS = 100;

/** Runs frames while something moves, and holds no frame or timer while nothing does. */
export class Loop {
  private requested = false;
  private timer: number | undefined;
  /** Undefined at rest, so that the time spent resting is never counted. */
  private countedUntil: number | undefined;

  constructor(
    private readonly advance: (elapsedMs: number) => void,
    private readonly draw: (now: number) => Next,
  ) {}

  /** Brings the game's clock up to this moment, so that an input acts where it happened. */
  catchUp(now = performance.now()): void {
    const from = this.countedUntil ?? now;
    this.countedUntil = Math.max(from, now);
    if (now > from) this.advance(now - from);
  }

  wake(): void {
    if (this.requested) return;
    this.requested = true;
    clearTimeout(this.timer);
    requestAnimationFrame((now) => this.frame(now));
  }

  private frame(now: number): void {
    this.requested = false;
    this.catchUp(now);
    const next = this.draw(now);
    if (next === 'frame') this.wake();
    else if (next === 'tick') this.timer = window.setTimeout(() => this.wake(), TICK_MS);
    else this.countedUntil = undefined;
  }
}
