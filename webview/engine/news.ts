import type { EndedWait, RunningWait } from '../../src/common/waits';
import type { Command, Action } from '../input/actions';
import { LETTERS } from './commands';
import type { Dealer } from './dealer';
import type { Phase, Run } from './run';

/** Keys and clicks that were meant for the game are still on their way. */
export const IN_FLIGHT_MS = 500;
const MOST_SHOWN = 3;

/** The waits that have ended, until the player has answered. */
export class News<State, Intent> {
  private waits: EndedWait[] = [];
  private told: { run?: Run<State, Intent>; phase?: Phase; at: number } = { at: 0 };

  constructor(
    private readonly dealer: Dealer<State, Intent>,
    private readonly now: () => number,
  ) {}

  /** Playing on, in whatever way, is an answer too. */
  get ended(): readonly EndedWait[] {
    const { run } = this.dealer;
    if (run !== this.told.run || run?.phase !== this.told.phase) this.waits = [];
    return this.waits;
  }

  get isFresh(): boolean {
    return this.ended.length > 0 && this.now() - this.told.at < IN_FLIGHT_MS;
  }

  /** A failure is the last to make room for later news. */
  tell(wait: EndedWait): void {
    const { run } = this.dealer;
    const isSame = ({ name, result }: EndedWait): boolean =>
      result === wait.result && (name === wait.name || result === 'signalled');
    const at = this.ended.length > 0 ? this.told.at : this.now();
    const waits = [...this.ended.filter((other) => !isSame(other)), wait];
    if (waits.length > MOST_SHOWN)
      waits.splice(
        Math.max(
          0,
          waits.findIndex(({ result }) => result !== 'failed'),
        ),
        1,
      );
    run?.pause('work');
    [this.waits, this.told] = [waits, { run, phase: run?.phase, at }];
  }

  /** For a player who is at work elsewhere. One who begins another wait there has seen the result. */
  outdate(running: readonly RunningWait[]): void {
    if (!this.isFresh && running.some(({ elapsedMs }) => elapsedMs < IN_FLIGHT_MS)) this.waits = [];
  }

  /** True if the news took it, so that the game must not. */
  hear(heard: Action | Command): boolean {
    const action = typeof heard === 'string' ? undefined : heard;
    if (this.ended.length === 0 || action?.type === 'cancel') return false;
    // A player who is still steering has not seen the card yet.
    if (action?.type === 'press' && this.isFresh) this.told.at = this.now();
    if (this.isFresh) return true;
    const command = action ? 'letter' in action && LETTERS[action.letter ?? ''] : heard;
    if (action?.type === 'confirm' && !action.bySpace) this.backToWork();
    else if (command === 'pause') this.keepPlaying();
    else if (command) this.waits = [];
    return command !== 'restart' && command !== 'quit';
  }

  backToWork(): void {
    const wait = this.ended.find(({ result }) => result === 'failed') ?? this.ended.at(-1);
    this.dealer.close(false, wait?.id);
  }

  keepPlaying(): void {
    this.waits = [];
    this.dealer.run?.resume();
  }
}
