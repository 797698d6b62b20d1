import * as v from 'valibot';
import type { GameId } from '../common/catalog';
import { CountSchema, RunResultSchema, type RunResult } from '../common/results';
import { OPEN_RUNS_KEY, type Storage } from './storage';

/** A page's last word on a run, and when it came, in seconds since 1970. */
export const ReportSchema = v.object({
  result: RunResultSchema,
  at: CountSchema,
  ended: v.boolean(),
});
export type Report = v.InferOutput<typeof ReportSchema>;

export interface RunListener {
  reported(report: Report): void;
  failed(error: unknown): void;
}

/** The latest run of each game in this window. It outlives a reload, as the game's tab does. */
export class OpenRuns {
  private readonly latest = new Map<GameId, Report>();
  /** Games whose run dates from before the reload, and whose page has not spoken since. */
  private readonly silent = new Set<GameId>();
  private writing: PromiseLike<void> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    private readonly listener: RunListener,
  ) {
    for (const stored of [storage.get(OPEN_RUNS_KEY)].flat()) {
      if (!v.is(ReportSchema, stored)) continue;
      this.latest.set(stored.result.game, stored);
      this.silent.add(stored.result.game);
    }
  }

  report(report: Report): void {
    const { game } = report.result;
    const last = this.latest.get(game);
    this.silent.delete(game);
    // An end screen that comes back after a reload must not bring its run back after a reset.
    if (last?.ended && isSameOutcome(last.result, report.result)) return;
    if (last?.result.id !== report.result.id) this.end(game);
    this.keep(report);
  }

  end(game: GameId): void {
    const last = this.latest.get(game);
    if (last && !last.ended) this.keep({ ...last, ended: true });
  }

  /** A restored tab that is closed before it is shown never gets a panel to tell of that. */
  endThoseWithoutTab(hasTab: (game: GameId) => boolean): void {
    for (const game of this.silent) if (!hasTab(game)) this.end(game);
  }

  open(): Report[] {
    return [...this.latest.values()].filter(({ ended }) => !ended);
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private keep(report: Report): void {
    this.latest.set(report.result.game, report);
    this.listener.reported(report);
    this.writing = this.storage
      .update(OPEN_RUNS_KEY, [...this.latest.values()])
      .then(undefined, (error: unknown) => this.listener.failed(error));
  }
}

function isSameOutcome(a: RunResult, b: RunResult): boolean {
  return a.id === b.id && a.score === b.score;
}
