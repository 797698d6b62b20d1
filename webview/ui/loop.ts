import { msUntilNextMinute } from '../../src/common/calendar';
import { Clock } from '../engine/clock';
import type { Shown } from './view';

const SOON_MS = 100;
const FRAME_MS = 17;
/** Between two frames the clock is brought up this often, well within what a game takes for a stall. */
const BEAT_MS = 50;
const TURN_BASED_NAP_MS = 600;

/** When the next frame is wanted: with the display, in so many milliseconds, or not at all. */
export type Next = 'frame' | number | 'rest';

export function nextFrame({ game, run, ghost, replay, guardMs, wayBackMs }: Shown): Next {
  if (replay || run?.phase === 'countdown' || (run?.byHand && run.phase === 'rejoining'))
    return 'frame';
  if (run?.phase !== 'playing' || run.ended) {
    const showsDate = run?.deal.day !== undefined && !run.underWay;
    const atRest = showsDate ? msUntilNextMinute() : 'rest';
    return run?.handInView ? SOON_MS : Math.ceil(guardMs || wayBackMs) || atRest;
  }
  const stillMs = game.stillMs?.(run.state);
  if (game.pace === 'turnBased') return Math.min(TURN_BASED_NAP_MS, stillMs ?? SOON_MS);
  const napMs = Math.min(ghost ? BEAT_MS : Infinity, (stillMs ?? 0) - FRAME_MS / 2);
  return napMs > 0 ? napMs : 'frame';
}

/** Runs frames while something moves, and holds no frame or timer while nothing does. */
export class Loop {
  private requested = false;
  private timer: number | undefined;
  private readonly clock = new Clock();
  private ticksSinceFrame = 0;

  constructor(
    private readonly isRacing: () => boolean,
    private readonly advance: (ticks: number) => void,
    private readonly draw: (ticksSinceFrame: number) => Next,
  ) {}

  /** Brings the game's clock up to this moment, so that an input acts where it happened. */
  catchUp(now = performance.now()): void {
    const ticks = this.clock.ticksUntil(now);
    this.ticksSinceFrame += ticks;
    this.advance(ticks);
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
    const next = this.draw(this.ticksSinceFrame);
    this.ticksSinceFrame = 0;
    if (next === 'frame') this.wake();
    else if (next === 'rest') this.clock.rest();
    else this.napUntil(performance.now() + next);
  }

  private napUntil(time: number): void {
    const leftMs = time - performance.now();
    const beat = (): void => {
      this.napUntil(time);
      this.catchUp();
    };
    const isLong = this.isRacing() && leftMs > BEAT_MS;
    this.timer = window.setTimeout(isLong ? beat : () => this.wake(), isLong ? BEAT_MS : leftMs);
  }
}
