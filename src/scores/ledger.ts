import { dayOf } from '../common/calendar';
import { collectDays, type Days } from './days';
import { isAhead, keepBest, tableKey, type Entry } from './entries';
import { collectTallies, countRun, isCounted, type Tallies } from './tallies';

/** Everything known about the player's runs. Equal ledgers list their parts in the same order. */
export interface Ledger {
  /** The time of the last reset, in seconds since 1970; 0 if there was none. */
  readonly resetAt: number;
  readonly entries: readonly Entry[];
  readonly tallies: Tallies;
  readonly days: Days;
}

export const EMPTY: Ledger = { resetAt: 0, entries: [], tallies: new Map(), days: new Map() };

export function isEmpty({ entries, tallies, days }: Ledger): boolean {
  return entries.length + tallies.size + days.size === 0;
}

/** Commutative, associative and idempotent. A ledger from before a reset adds nothing. */
export function merge(a: Ledger, b: Ledger): Ledger {
  if (a.resetAt !== b.resetAt) return a.resetAt > b.resetAt ? a : b;
  return adopt(a, b);
}

/** Takes in all of `other`, whichever resets lie between the two. */
export function adopt(ledger: Ledger, other: Ledger): Ledger {
  return {
    resetAt: ledger.resetAt,
    entries: keepBest([...ledger.entries, ...other.entries]),
    tallies: collectTallies([...ledger.tallies, ...other.tallies]),
    days: collectDays([...ledger.days, ...other.days]),
  };
}

/** Enters runs, and with a writer counts those that are new. A run keeps its better result. */
export function record(ledger: Ledger, runs: readonly Entry[], writer?: string): Ledger {
  const listedIds = new Set(ledger.entries.map(({ id }) => id));
  const isListed = (run: Entry): boolean =>
    ledger.entries.some(
      (entry) =>
        entry.id === run.id &&
        entry.score === run.score &&
        entry.unranked === run.unranked &&
        tableKey(entry) === tableKey(run),
    );
  let { tallies } = ledger;
  for (const run of runs) {
    if (writer && !listedIds.has(run.id) && !isCounted(tallies, run.id)) {
      tallies = countRun(tallies, writer, run);
    }
    listedIds.add(run.id);
  }
  const dailyRuns = runs.filter(({ kind }) => kind === 'daily');
  return {
    resetAt: ledger.resetAt,
    entries: keepBest([...ledger.entries, ...runs.filter((run) => !isListed(run))]),
    tallies,
    days: collectDays([...ledger.days, ...dailyRuns.map((run) => [run.game, [run.day]] as const)]),
  };
}

/** Later than the last reset, and than every entry from a clock that is only a little fast. */
export function reset(ledger: Ledger, now: number): Ledger {
  const times = ledger.entries.filter((entry) => !isAhead(entry, now)).map(({ at }) => at);
  return { ...EMPTY, resetAt: Math.max(now, ledger.resetAt + 1, ...times) };
}

/** Brings over what was played after the reset, by a window that had not heard of it yet. */
export function carryOver(ledger: Ledger, stale: Ledger, writer: string): Ledger {
  const resetDay = dayOf(new Date(ledger.resetAt * 1000));
  const today = dayOf(new Date());
  const days = collectDays(
    [...stale.days].map(([game, played]) => [
      game,
      played.filter((day) => day > resetDay && day <= today),
    ]),
  );
  const runs = stale.entries.filter((entry) => entry.at > ledger.resetAt && !isAhead(entry));
  return record(adopt(ledger, { ...EMPTY, days }), runs, writer);
}
