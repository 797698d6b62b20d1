import type { EndedWait, RunningWait } from '../common/waits';
import { shortened } from './names';

/** The next step of a compound task, or the next cell of a notebook, starts within this time. */
export const GAP_MS = 480;
/** After each such part of the gap the editor has to answer, so a slow editor gets longer. */
export const GAP_PART_MS = 40;
/** Nobody waits for a command or a cell that is done sooner. */
export const QUICK_MS = 3000;
/** A wait that begins sooner after another's end was typed ahead, and nobody has seen that result. */
export const READING_MS = 1000;
const MOST_NEWS = 16;
/** What a shell reports after Ctrl+C, and after Ctrl+Z on macOS and on Linux. */
const INTERRUPTED = [130, 146, 148];

/** Gives the keyboard to a place. It returns false if that is gone. */
export type Way = () => unknown;

/** Something that the player waits for. Its name may hold a secret, and is never stored. */
export interface Wait {
  name: string;
  /** What stands for a command line where none of its arguments may show. */
  program?: string;
  since: number;
  beganEarlier: boolean;
  /** It is no news if it ends sooner than this. */
  readonly shortestMs?: number;
  endedAt?: number;
  goBack?: Way;
}

export type WaitResult = Pick<EndedWait, 'result' | 'exitCode' | 'message'>;

/** The open games. */
export interface Audience {
  /** The player is in a game or in another window, and so types into nothing here. */
  isAwayFromWork(): boolean;
  isWatching(): boolean;
}

export function resultOf(exitCode: number | undefined): WaitResult {
  if (exitCode === undefined || INTERRUPTED.includes(exitCode)) return { result: 'ended' };
  return exitCode === 0 ? { result: 'succeeded' } : { result: 'failed', exitCode };
}

/** The waits of every kind that are running, and the news of those that ended, until it is read. */
export class Waits {
  readonly listeners = new Set<() => void>();
  audience: Audience = { isAwayFromWork: () => false, isWatching: () => false };
  private readonly current = new Set<Wait>();
  private readonly untold = new Map<Wait, ReturnType<typeof setTimeout>>();
  private unread: { wait: Wait; ended: EndedWait; at: number }[] = [];
  private lastId = 0;

  constructor(private readonly askEditor: () => PromiseLike<unknown>) {}

  running(): RunningWait[] {
    return [...this.current].map(describe);
  }

  /** The likeliest to be waited for; a server may run all day. */
  latest(): Wait | undefined {
    return [...this.current].at(-1);
  }

  news(): EndedWait[] {
    return this.unread.map(({ ended }) => ended);
  }

  /** A hook's signal has no place, but the output of its terminal may have told of it too. */
  toldOf(id: number | undefined): Wait | undefined {
    const told = this.unread.find(({ ended }) => ended.id === id)?.wait;
    return !told || told.goBack ? told : this.unread.findLast(({ wait }) => wait.goBack)?.wait;
  }

  markRead(upToId: number): void {
    this.unread = this.unread.filter(({ ended }) => ended.id > upToId);
    this.changed();
  }

  forgetNews(before: number): void {
    this.markRead(this.unread.findLast(({ at }) => at <= before)?.ended.id ?? 0);
  }

  /** It runs, or has only just ended. */
  canGoOn(wait: Wait): boolean {
    return this.untold.has(wait) || Date.now() - (wait.endedAt ?? Infinity) < 2 * GAP_MS;
  }

  begin(wait: Wait): void {
    this.withdraw(wait);
    wait.endedAt = undefined;
    this.current.add(wait);
    // A player who begins another wait has seen how the earlier ones ended.
    this.forgetNews(this.audience.isAwayFromWork() ? -Infinity : Date.now() - READING_MS);
  }

  /** Ends a wait with no news. */
  drop(wait: Wait): void {
    wait.endedAt = Date.now();
    this.current.delete(wait);
    this.changed();
  }

  /** If it may go on, a game that is open waits for a moment to see whether it does. */
  end(wait: Wait, outcome: WaitResult, mayGoOn = false): void {
    this.drop(wait);
    const described = describe(wait);
    if (!wait.beganEarlier && described.elapsedMs < (wait.shortestMs ?? 0)) return;
    const tell = (): void => this.tell(wait, outcome, described);
    this.withdraw(wait);
    if (mayGoOn && this.audience.isWatching()) this.afterGap(wait, tell, GAP_MS);
    else tell();
  }

  /** It takes the place of that wait's earlier news, and leaves it running if it runs. */
  tell(wait: Wait, outcome: WaitResult, described = describe(wait)): void {
    this.withdraw(wait);
    const ended = { ...described, ...outcome, id: ++this.lastId };
    this.unread = [...this.unread, { wait, ended, at: Date.now() }].slice(-MOST_NEWS);
    this.changed();
  }

  private withdraw(wait: Wait): void {
    clearTimeout(this.untold.get(wait));
    this.untold.delete(wait);
    this.unread = this.unread.filter((news) => news.wait !== wait);
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }

  private afterGap(wait: Wait, tell: () => void, leftMs: number): void {
    const goOn = (): void => {
      if (this.untold.get(wait) !== timer) return;
      if (leftMs > GAP_PART_MS) this.afterGap(wait, tell, leftMs - GAP_PART_MS);
      else tell();
    };
    const timer = setTimeout(() => void this.askEditor().then(goOn, goOn), GAP_PART_MS);
    this.untold.set(wait, timer);
  }
}

function describe({ name, since, beganEarlier }: Wait): RunningWait {
  return { name: shortened(name), elapsedMs: Math.max(0, Date.now() - since), beganEarlier };
}
