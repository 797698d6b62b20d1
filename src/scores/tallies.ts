import { compareContent, firstOfEach, sortedByKey } from './order';

/** More than the shelf remembers of the runs that have left it, which are entered again. */
export const RECENT_RUNS = 32;

/** The runs of one game that one writer has counted. It only grows, so the larger copy is right. */
export interface Tally {
  readonly count: number;
  /** The ids last counted, by which a window sees whether its own run is among them. */
  readonly recent: readonly string[];
}

/** By `game/writer`. */
export type Tallies = ReadonlyMap<string, Tally>;

export function collectTallies(tallies: readonly [string, Tally][]): Tallies {
  const largestFirst = tallies.toSorted(
    ([, a], [, b]) => b.count - a.count || compareContent(a, b),
  );
  return sortedByKey(firstOfEach(largestFirst, ([key]) => key));
}

export function countedIds(tallies: Tallies): Set<string> {
  return new Set([...tallies.values()].flatMap(({ recent }) => recent));
}

export function countRun(tallies: Tallies, key: string, id: string): Tallies {
  const { count = 0, recent = [] } = tallies.get(key) ?? {};
  const tally = { count: count + 1, recent: [...recent, id].slice(-RECENT_RUNS) };
  return collectTallies([...tallies, [key, tally]]);
}
