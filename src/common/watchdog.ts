/** Other extensions share the host and can block it, so a few missed beats prove nothing. */
export const HOST_SILENCE_MS = 8000;

const WATCHDOG_TICKS = 8;

/**
 * Calls back once, after a silence. It counts its own ticks instead of reading a clock, so that a
 * blocked thread or a sleeping computer is not taken for the silence of the other side.
 */
export class Watchdog {
  private silentTicks = 0;
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(silenceMs: number, onSilence: () => void) {
    this.timer = setInterval(() => {
      this.silentTicks += 1;
      if (this.silentTicks < WATCHDOG_TICKS) return;
      this.stop();
      onSilence();
    }, silenceMs / WATCHDOG_TICKS);
  }

  reset(): void {
    this.silentTicks = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
