import { Meter } from './meter';

/** Every other frame of 30 a second, and every fourth. */
const HALF_RATE_MS = 55;
const QUARTER_RATE_MS = 120;
/** With no hand at play for this long, half the frames are enough to notice one. */
const DOZE_AFTER_MS = 2000;
/** Frames that arrive this old are queueing on a busy machine. Half as many arrive fresh. */
const STALE_MS = 75;
const RELIEF_MS = 8000;

export interface Gaps {
  readonly frameMs: number;
  readonly shownMs: number;
}

export class FrameThrottle {
  private handSeenAt: number | undefined;
  private ages = new Meter();
  private relievedUntil = 0;

  /** With no graphics processor, showing a frame costs more than tracking it. */
  constructor(private readonly softwareGraphics: boolean) {}

  after(capturedAt: number, now: number, hasHand: boolean): Gaps {
    if (hasHand || this.handSeenAt === undefined) this.handSeenAt = now;
    this.ages.add(now - capturedAt);
    if (this.ages.isFull && this.ages.mean > STALE_MS) {
      this.relievedUntil = now + RELIEF_MS;
      this.ages = new Meter();
    }
    const isDozing = now - this.handSeenAt > DOZE_AFTER_MS;
    const shownMs = isDozing ? QUARTER_RATE_MS : HALF_RATE_MS;
    return {
      frameMs: isDozing || now < this.relievedUntil ? HALF_RATE_MS : 0,
      shownMs: this.softwareGraphics ? shownMs : 0,
    };
  }
}
