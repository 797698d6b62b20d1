import type { GameId } from '../common/catalog';
import type { SavedRun } from '../common/savedRun';
import type { Scores } from '../scores/scores';
import { nowInSeconds } from '../scores/storage';
import type { Ghosts } from './ghosts';
import type { Held, RunFiles } from './runFiles';

/** Half a minute of a moving hand. */
export const SHORT_LOG_EVENTS = 1000;

/** Holds the latest run of each game, and enters its points in the ledger as they are made. */
export class Runs {
  onChange = (): void => undefined;
  private readonly held = new Map<GameId, Held>();
  private readonly unwritten = new Set<GameId>();
  /** One queue for each game, so that none waits for another's files as it opens. */
  private readonly work = new Map<GameId, Promise<void>>();

  private readonly reading = new Map<GameId, Promise<void>>();

  constructor(
    private readonly files: RunFiles,
    private readonly scores: Pick<Scores, 'enter' | 'resetAt' | 'storageFailed'>,
    private readonly ghosts: Pick<Ghosts, 'offer'>,
  ) {}

  of(game: GameId): SavedRun | undefined {
    return this.held.get(game)?.run;
  }

  latestFirst(): { game: GameId; run: SavedRun }[] {
    return [...this.held]
      .map(([game, { run }]) => ({ game, run }))
      .sort((a, b) => b.run.savedAt - a.run.savedAt);
  }

  /** Reads a game's run anew, since another window may have played it. A panel's may be newer. */
  async load(game: GameId, inPanel?: SavedRun): Promise<SavedRun | undefined> {
    // A game that is opened as Arcade starts shares the read that is under way.
    const reading =
      this.reading.get(game) ?? this.read(game).finally(() => this.reading.delete(game));
    this.reading.set(game, reading);
    await reading;
    if (inPanel && inPanel.savedAt > (this.of(game)?.savedAt ?? -1)) {
      this.hold(game, { ...this.heldAs(game, inPanel), run: inPanel });
    }
    return this.of(game);
  }

  /** The run's log goes on from the first `knownEvents` of the one that is held. */
  save(game: GameId, run: SavedRun, knownEvents: number): void {
    const before = this.heldAs(game, run);
    let entered = before?.entered;
    if (run.result && JSON.stringify(run.result) !== JSON.stringify(before?.run.result)) {
      const [at, resetAt] = [nowInSeconds(), this.scores.resetAt()];
      this.scores.enter(run.result, at, entered?.resetAt === resetAt);
      entered = { at, resetAt };
    }
    const known = before?.run.log?.events.slice(0, knownEvents) ?? [];
    const log = run.log && { ...run.log, events: [...known, ...run.log.events] };
    const replaced = before ? undefined : this.of(game);
    if (replaced && !replaced.over) this.ghosts.offer(game, replaced);
    if (run.over && !before?.run.over) this.ghosts.offer(game, { ...run, log });
    this.hold(game, { run: { ...run, log }, entered });
  }

  /** Resolves once the reads that are under way have ended, or this time has passed. */
  whenRead(patienceMs: number): Promise<unknown> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, patienceMs);
      void Promise.all(this.reading.values())
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
  }

  async flush(): Promise<void> {
    await Promise.all(this.work.values());
  }

  private read(game: GameId): Promise<void> {
    return this.inTurn(game, async () => {
      const held = await this.files.read(game);
      if (!held || this.unwritten.has(game)) return;
      // Of the same save, the one in memory has the whole log.
      if (this.heldAs(game, held.run)?.run.savedAt !== held.run.savedAt) this.held.set(game, held);
      this.onChange();
      const { run, entered } = held;
      // A window that closed at once may not have stored the last points.
      if (run.result && entered?.resetAt === this.scores.resetAt())
        this.scores.enter(run.result, entered.at, true);
    });
  }

  private heldAs(game: GameId, { id }: SavedRun): Held | undefined {
    return this.of(game)?.id === id ? this.held.get(game) : undefined;
  }

  /** Of the saves that come during a write, only the last is written. */
  private hold(game: GameId, held: Held): void {
    this.held.set(game, held);
    this.unwritten.add(game);
    this.onChange();
    void this.inTurn(game, async () => {
      if (this.held.get(game) !== held) return;
      await this.files.write(game, { ...held, run: lightened(held.run) });
      if (this.held.get(game) === held) this.unwritten.delete(game);
    });
  }

  private inTurn(game: GameId, job: () => Promise<void>): Promise<void> {
    const done = (this.work.get(game) ?? Promise.resolve())
      .then(job)
      .catch(this.scores.storageFailed);
    this.work.set(game, done);
    return done;
  }
}

/** A long log is not written five times a second, but only when its run pauses or ends. */
function lightened(run: SavedRun): SavedRun {
  const { log, state, over } = run;
  const isPaused = log?.events.at(-1)?.[1] === null;
  if (!log || over || isPaused || log.events.length <= SHORT_LOG_EVENTS) return run;
  return {
    ...run,
    log: { start: state, skipped: (log.skipped ?? 0) + log.ticks, ticks: 0, events: [] },
  };
}
