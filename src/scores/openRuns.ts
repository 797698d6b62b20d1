import * as v from 'valibot';
import type { GameId } from '../protocol/games';
import { CountSchema, RunResultSchema, type RunResult } from '../protocol/results';
import { entryOf, type Entry } from './entries';
import { OPEN_RUNS_KEY, type Storage } from './storage';

/** A page's last word on a run, and when it came, in seconds since 1970. */
export const ReportSchema = v.object({ result: RunResultSchema, at: CountSchema });
export type Report = v.InferOutput<typeof ReportSchema>;

const SlotSchema = v.object({ ...ReportSchema.entries, recorded: v.boolean() });
type Slot = v.InferOutput<typeof SlotSchema>;

export interface RunListener {
  progressed(report: Report): void;
  ended(entry: Entry): void;
  failed(error: unknown): void;
}

/** The latest run of each game in this window. It outlives a reload, as the game's tab does. */
export class OpenRuns {
  private readonly slots = new Map<GameId, Slot>();
  /** Games whose run dates from before the reload, and whose page has not spoken since. */
  private readonly silent = new Set<GameId>();
  private writing: PromiseLike<void> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    private readonly listener: RunListener,
  ) {
    for (const stored of [storage.get(OPEN_RUNS_KEY)].flat()) {
      if (!v.is(SlotSchema, stored)) continue;
      this.slots.set(stored.result.game, stored);
      this.silent.add(stored.result.game);
    }
  }

  report(report: Report, final: boolean): void {
    const { game } = report.result;
    const last = this.slots.get(game);
    this.silent.delete(game);
    // An end screen that comes back after a reload must not bring its run back after a reset.
    if (last?.recorded && isSameOutcome(last.result, report.result)) return;
    if (last?.result.id !== report.result.id) this.end(game);
    this.keep({ ...report, recorded: false });
    if (final) this.end(game);
    else this.listener.progressed(report);
  }

  end(game: GameId): void {
    const slot = this.slots.get(game);
    if (!slot || slot.recorded) return;
    this.listener.ended(entryOf(slot.result, slot.at));
    this.keep({ ...slot, recorded: true });
  }

  /** A restored tab that is closed before it is shown never gets a panel to tell of that. */
  endThoseWithoutTab(hasTab: (game: GameId) => boolean): void {
    for (const game of this.silent) if (!hasTab(game)) this.end(game);
  }

  isOpen(id: string): boolean {
    return [...this.slots.values()].some(({ result, recorded }) => result.id === id && !recorded);
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private keep(slot: Slot): void {
    this.slots.set(slot.result.game, slot);
    this.writing = this.storage
      .update(OPEN_RUNS_KEY, [...this.slots.values()])
      .then(undefined, (error: unknown) => this.listener.failed(error));
  }
}

function isSameOutcome(a: RunResult, b: RunResult): boolean {
  return a.id === b.id && a.score === b.score;
}
