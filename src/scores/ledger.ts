import { dayOf } from '../common/calendar';
import { collectDays, type Days } from './days';
import { type Entry, isAhead, keepBest } from './entries';
import { collectTallies, countedIds, countRun, type Tallies } from './tallies';
import { collectTries, type Try } from './tries';

/** Everything known about the player's runs. Equal ledgers list their parts in the same order. */
export interface Ledger {
  /** The time of the last reset, in seconds since 1970; 0 if there was none. */
  readonly resetAt: number;
  /** The last reset that has not been undone. A ghost from before it is not shown. */
  readonly since: number;
  readonly entries: readonly Entry[];
  readonly tries: readonly Try[];
  readonly tallies: Tallies;
  readonly days: Days;
}

export const EMPTY: Ledger = {
  resetAt: 0,
  since: 0,
  entries: [],
  tries: [],
  tallies: new Map(),
  days: new Map(),
};

export function isEmpty({ entries, tallies, days }: Ledger): boolean {
  return entries.length + tallies.size + days.size === 0;
}

/** Takes in all of `other`, whichever resets lie between the two. Order and repeats do not matter. */
export function merge(ledger: Ledger, other: Partial<Ledger>): Ledger {
  const tallies = collectTallies([...ledger.tallies, ...(other.tallies ?? [])]);
  return {
    resetAt: ledger.resetAt,
    since: Math.min(ledger.since, other.since ?? Infinity),
    entries: keepBest([...ledger.entries, ...(other.entries ?? [])], countedIds(tallies)),
    tries: collectTries([...ledger.tries, ...(other.tries ?? [])]),
    tallies,
    days: collectDays([...ledger.days, ...(other.days ?? [])]),
  };
}

/** Enters runs, and with a writer counts those that have just ended. A run keeps its better result. */
export function record(ledger: Ledger, runs: readonly Entry[], writer?: string): Ledger {
  if (runs.length === 0) return ledger;
  let { tallies } = ledger;
  const counted = countedIds(tallies);
  for (const { id, open } of ledger.entries) if (!open) counted.add(id);
  const entries = runs.map((run) => {
    if (counted.has(run.id)) return { ...run, open: false };
    if (!run.open && writer) tallies = countRun(tallies, `${run.game}/${writer}`, run.id);
    if (!run.open) counted.add(run.id);
    return run;
  });
  const dailyRuns = runs.filter(({ kind }) => kind === 'daily');
  const days = collectDays(dailyRuns.map(({ game, day }) => [game, [day]]));
  return merge(ledger, { entries, tallies, days });
}

export function timesPlayed({ tallies, entries }: Ledger, game: string): number {
  const open = entries.filter((entry) => entry.open && entry.game === game).length;
  return [...tallies].reduce(
    (sum, [key, { count }]) => sum + (key.startsWith(`${game}/`) ? count : 0),
    open,
  );
}

/** Later than the last reset, and than every entry from a clock that is only a little fast. */
export function reset(ledger: Ledger, now: number): Ledger {
  const times = ledger.entries.filter((entry) => !isAhead(entry, now)).map(({ at }) => at);
  const resetAt = Math.max(now, ledger.resetAt + 1, ...times);
  return { ...EMPTY, resetAt, since: resetAt };
}

/** Brings over what was played after the reset, by a window that had not heard of it yet. */
export function carryOver(ledger: Ledger, stale: Ledger, writer: string): Ledger {
  const [resetDay, today] = [dayOf(new Date(ledger.resetAt * 1000)), dayOf(new Date())];
  const isLater = (day: number): boolean => day > resetDay && day <= today;
  const days = collectDays([...stale.days].map(([game, played]) => [game, played.filter(isLater)]));
  const runs = stale.entries.filter((entry) => entry.at > ledger.resetAt && !isAhead(entry));
  const tries = stale.tries.filter(
    ({ day, id }) => isLater(day) || runs.some((run) => run.id === id),
  );
  return record(merge(ledger, { days, tries }), runs, writer);
}
