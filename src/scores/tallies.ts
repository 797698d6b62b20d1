import { compareContent, compareText, firstOfEach, sortedByKey } from './order';

export const RECENT_RUNS = 16;
const MAX_WRITERS = 16;

/** The runs that one writer has counted. It only grows, so of two copies the larger is right. */
export interface Tally {
  readonly counts: ReadonlyMap<string, number>;
  /** The ids last counted, by which a window sees whether its own run is among them. */
  readonly recent: readonly string[];
}

export type Tallies = ReadonlyMap<string, Tally>;

export function totalOf(tally: Tally | undefined): number {
  return [...(tally?.counts.values() ?? [])].reduce((sum, count) => sum + count, 0);
}

export function collectTallies(tallies: readonly [string, Tally][]): Tallies {
  const largestFirst = tallies.toSorted(
    ([writerA, a], [writerB, b]) =>
      totalOf(b) - totalOf(a) ||
      compareText(writerA, writerB) ||
      compareContent([a.recent, ...a.counts], [b.recent, ...b.counts]),
  );
  return sortedByKey(firstOfEach(largestFirst, ([writer]) => writer).slice(0, MAX_WRITERS));
}

export function isCounted(tallies: Tallies, id: string): boolean {
  return [...tallies.values()].some(({ recent }) => recent.includes(id));
}

/** Once every place is taken, a new writer carries on the tally of another. */
export function placeFor(tallies: Tallies, writer: string): string {
  if (tallies.has(writer) || tallies.size < MAX_WRITERS) return writer;
  return [...tallies.keys()][0] ?? writer;
}

export function countRun(
  tallies: Tallies,
  writer: string,
  { game, id }: { readonly game: string; readonly id: string },
): Tallies {
  const place = placeFor(tallies, writer);
  const tally = tallies.get(place);
  const counts = new Map(tally?.counts);
  counts.set(game, (counts.get(game) ?? 0) + 1);
  const recent = [...(tally?.recent ?? []), id].slice(-RECENT_RUNS);
  return collectTallies([...tallies, [place, { counts: sortedByKey(counts), recent }]]);
}

export function timesPlayed(tallies: Tallies, game: string): number {
  return [...tallies.values()].reduce((sum, { counts }) => sum + (counts.get(game) ?? 0), 0);
}
