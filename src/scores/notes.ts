// Format 1 has no field for how far a campaign came, or for a day's tries and medal. Tables beside
// the mode's own hold them, packed into scores that only rise, so that they merge like any other.
import type { RunResult } from '../common/results';
import type { Entry, Table } from './entries';

const LEVELS = { suffix: '.levels', most: 10 };
/** The tries of all inputs are counted in one table. */
const TRIES = { suffix: '.tries', medals: 4, input: 'keys' };

/** The notes of a result. `isNew` is for the first result of its run. */
export function notesOf(
  entries: readonly Entry[],
  entry: Entry,
  { levels, medal }: RunResult,
  isNew: boolean,
): Entry[] {
  if (levels !== undefined) return [levelsEntry(entry, levels)];
  if (medal === undefined) return [];
  const before = triesOn(entries, entry) ?? { count: 0, medal: 0 };
  if (!isNew && medal <= before.medal) return [];
  const score = (before.count + Number(isNew)) * TRIES.medals + Math.max(medal, before.medal);
  return [{ ...entry, mode: entry.mode + TRIES.suffix, input: TRIES.input, score }];
}

/** Its scores are in the order of the campaign's own, and so it keeps the same runs. */
export function levelsEntry(entry: Entry, solved: number): Entry {
  return { ...entry, mode: entry.mode + LEVELS.suffix, score: entry.score * LEVELS.most + solved };
}

/** Undefined for a run from a release that did not note it. */
export function levelsSolved(entries: readonly Entry[], { id, mode }: Entry): number | undefined {
  const noted = entries.filter((entry) => entry.id === id && entry.mode === mode + LEVELS.suffix);
  return noted.length > 0 ? Math.max(...noted.map(({ score }) => score % LEVELS.most)) : undefined;
}

/** The latest try of a day's challenge, its number, and the best medal of them all. */
export function triesOn(
  entries: readonly Entry[],
  { game, mode, day }: Pick<Entry, 'game' | 'mode' | 'day'>,
): { id: string; day: number; count: number; medal: number } | undefined {
  const note = entries.find(
    (entry) => entry.game === game && entry.mode === mode + TRIES.suffix && entry.day === day,
  );
  return (
    note && {
      id: note.id,
      day,
      count: Math.floor(note.score / TRIES.medals),
      medal: note.score % TRIES.medals,
    }
  );
}

/** The table that an entry is in, or tells of. */
export function subjectOf(entry: Entry): Table {
  const note = [LEVELS, TRIES].find(({ suffix }) => entry.mode.endsWith(suffix));
  return note ? { ...entry, mode: entry.mode.slice(0, -note.suffix.length) } : entry;
}
