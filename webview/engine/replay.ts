import { TICK_MS } from './clock';
import type { Rules } from './game';
import { checkedPlayback, isSameState, type Playback } from './playback';
import type { Run } from './run';

export type ReplayPart = 'ending' | 'whole';

const ENDING_TICKS = 2500 / TICK_MS;
const SPEEDS = { ending: 0.4, whole: 1 };
const HOLD_TICKS = 400 / TICK_MS;

/** Shows a finished run again. The run itself stays as it is, so nothing is scored. */
export class Replay {
  /** Undefined until the log has been checked. */
  private playback: Playback | undefined;
  private tick = 0;

  constructor(private readonly part: ReplayPart) {}

  view(): { part: ReplayPart; state: unknown } {
    return { part: this.part, state: this.playback?.state };
  }

  /** False if the log does not lead to the run's end. */
  async load(rules: Rules, { log, state }: Run): Promise<boolean> {
    this.tick = this.part === 'whole' ? 0 : Math.max(0, log.ticks - ENDING_TICKS);
    this.playback = await checkedPlayback(
      rules,
      log,
      (end) => isSameState(rules, end, state),
      this.tick,
    );
    return this.playback !== undefined;
  }

  /** False once it is over. */
  advance(ticks: number): boolean {
    if (!this.playback) return true;
    // After a stall it goes on where it was.
    this.tick += Math.min(ticks, 100 / TICK_MS) * SPEEDS[this.part];
    this.playback.runTo(this.tick);
    return this.tick <= this.playback.log.ticks + HOLD_TICKS;
  }
}
