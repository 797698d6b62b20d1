// Format 1 has no field for how far a campaign came, so a second table holds that for each run. Its
// scores are in the order of the campaign's own, and so it keeps the same runs.
import type { Entry, Table } from './entries';

const SUFFIX = '.levels';
const MOST_LEVELS = 10;

export function levelsEntry(entry: Entry, solved: number): Entry {
  return { ...entry, mode: entry.mode + SUFFIX, score: entry.score * MOST_LEVELS + solved };
}

/** Undefined for a run from a release that did not note it. */
export function levelsSolved(entries: readonly Entry[], { id, mode }: Entry): number | undefined {
  const noted = entries.filter((entry) => entry.id === id && entry.mode === mode + SUFFIX);
  return noted.length > 0 ? Math.max(...noted.map(({ score }) => score % MOST_LEVELS)) : undefined;
}

/** The table that an entry is in, or tells of. */
export function subjectOf(entry: Entry): Table {
  return entry.mode.endsWith(SUFFIX)
    ? { ...entry, mode: entry.mode.slice(0, -SUFFIX.length) }
    : entry;
}
