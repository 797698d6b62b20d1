import type { EndedWait, RunningWait } from '../common/waits';

/** The next step of a compound task, or the next cell of a notebook, starts within this time. */
export const GAP_MS = 480;
/** After each such part of the gap the editor has to answer, so a slow editor gets longer. */
export const GAP_PART_MS = 40;
/** Nobody waits for a command or a cell that is done sooner. */
export const QUICK_MS = 3000;
const NAME_LENGTH = 80;
/** What a shell reports after Ctrl+C. */
const INTERRUPTED = 130;

/** Something that the player waits for. Its name may hold a secret, and is never stored. */
export interface Wait {
  name: string;
  since: number;
  beganEarlier: boolean;
  /** It is no news if it ends sooner than this. */
  readonly shortestMs?: number;
  endedAt?: number;
  goBack: () => unknown;
}

export type WaitResult = Pick<EndedWait, 'result' | 'exitCode'>;

export interface WaitListener {
  onRunning(): void;
  onEnd(ended: EndedWait, goBack: () => unknown): void;
}

export function resultOf(exitCode: number | undefined): WaitResult {
  if (exitCode === undefined || exitCode === INTERRUPTED) return { result: 'ended' };
  return exitCode === 0 ? { result: 'succeeded' } : { result: 'failed', exitCode };
}

/** One short line, without a terminal's colour codes or marks that reorder text. */
export function shortened(name: string): string {
  const plain = name
    .slice(0, 10 * NAME_LENGTH)
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');
  const characters = Array.from(plain.trim());
  const isLong = characters.length > NAME_LENGTH;
  return characters.slice(0, NAME_LENGTH).join('') + (isLong ? '…' : '');
}

/** The waits of every kind. With no listener it only keeps count, and holds no timer. */
export class Waits {
  private listener: WaitListener | undefined;
  private readonly current = new Set<Wait>();
  private readonly untold = new Map<Wait, ReturnType<typeof setTimeout>>();
  private lastId = 0;

  constructor(private readonly askEditor: () => PromiseLike<unknown>) {}

  listen(listener: WaitListener | undefined): void {
    this.listener = listener;
    if (listener) return;
    for (const timer of this.untold.values()) clearTimeout(timer);
    this.untold.clear();
  }

  running(): RunningWait[] {
    return [...this.current].map(describe);
  }

  /** It runs, or has only just ended. */
  canGoOn(wait: Wait): boolean {
    return this.untold.has(wait) || Date.now() - (wait.endedAt ?? Infinity) < 2 * GAP_MS;
  }

  begin(wait: Wait): void {
    clearTimeout(this.untold.get(wait));
    this.untold.delete(wait);
    wait.endedAt = undefined;
    this.current.add(wait);
    this.listener?.onRunning();
  }

  /** Ends a wait with no news. */
  drop(wait: Wait): void {
    wait.endedAt = Date.now();
    this.current.delete(wait);
    this.listener?.onRunning();
  }

  /** If it may go on, the news waits for a moment to see whether it does. */
  end(wait: Wait, outcome: WaitResult, mayGoOn = false): void {
    this.drop(wait);
    const ended = { ...describe(wait), ...outcome, id: ++this.lastId };
    const isQuick = !wait.beganEarlier && ended.elapsedMs < (wait.shortestMs ?? 0);
    if (!this.listener || isQuick) return;
    const tell = (): void => {
      this.untold.delete(wait);
      this.listener?.onEnd(ended, wait.goBack);
    };
    clearTimeout(this.untold.get(wait));
    if (mayGoOn) this.afterGap(wait, tell, GAP_MS);
    else tell();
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
