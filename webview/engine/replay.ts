import type { Command, Action } from '../input/actions';
import { TICK_MS } from './clock';
import { LETTERS } from './commands';
import type { Dealer } from './dealer';
import type { Rules } from './game';
import { checkedPlayback, isSameState, type Playback } from './playback';
import type { Run } from './run';

export type ReplayPart = 'ending' | 'whole';

const ENDING_TICKS = 2500 / TICK_MS;
const PACES = { ending: 0.4, whole: 1 };
/** The last state stays in view this long. */
const HOLD_TICKS = 400 / TICK_MS;

/** Shows a finished run again. The run itself stays as it is, so nothing is scored. */
export class Replay<State, Intent> {
  private asked: { run: Run<State, Intent>; part?: ReplayPart; isBroken?: boolean } | undefined;
  private playback: Playback<State, Intent> | undefined;
  private tick = 0;

  constructor(
    private readonly rules: Rules<State, Intent>,
    private readonly dealer: Dealer<State, Intent>,
    private readonly onChange: () => void,
  ) {}

  /** The part that is being shown. */
  get part(): ReplayPart | undefined {
    return this.ofThisRun?.part;
  }

  get state(): State | undefined {
    return this.part && this.playback?.state;
  }

  get status(): 'unseen' | 'seen' | 'broken' {
    if (!this.ofThisRun) return 'unseen';
    return this.ofThisRun.isBroken ? 'broken' : 'seen';
  }

  private get ofThisRun(): typeof this.asked {
    return this.asked?.run === this.dealer.run ? this.asked : undefined;
  }

  async show(part: ReplayPart): Promise<void> {
    const { rules } = this;
    const { run } = this.dealer;
    if (run?.phase !== 'over') return;
    const asked = (this.asked = { run, part });
    this.playback = undefined;
    const from = part === 'whole' ? 0 : Math.max(0, run.log.ticks - ENDING_TICKS);
    const playback = await checkedPlayback(
      rules,
      run.log,
      (end) => isSameState(rules, end, run.state),
      from,
    );
    if (this.asked !== asked) return;
    [this.playback, this.tick] = [playback, from];
    if (!playback) this.asked = { run, isBroken: true };
    this.onChange();
  }

  stop(): void {
    if (!this.asked?.part) return;
    const { run } = this.asked;
    this.asked = { run };
    // A key that was meant to stop it must not deal the next game.
    run.phaseMs = 0;
  }

  advance(ticks: number): void {
    const { part, playback } = this;
    if (!part || !playback) return;
    // After a stall it goes on where it was.
    this.tick += Math.min(ticks, 100 / TICK_MS) * PACES[part];
    playback.runTo(this.tick);
    if (this.tick > playback.log.ticks + HOLD_TICKS) this.stop();
  }

  /** True if it only ended the replay. R and Q do what they do on the end card. */
  hear(heard: Action | Command): boolean {
    if (!this.part) return false;
    const action = typeof heard === 'string' ? undefined : heard;
    const command = action ? 'letter' in action && LETTERS[action.letter ?? ''] : heard;
    const stops = command === 'pause' || ['cancel', 'confirm', 'grab'].includes(action?.type ?? '');
    if (stops) this.stop();
    return stops;
  }
}
