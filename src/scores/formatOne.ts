// Format 1 packed levels, tries and medals into the scores of tables beside the mode's own.
import type { Entry } from './entries';
import type { Try } from './tries';

/** Ten times the campaign's score, plus the levels solved. */
const LEVELS = '.levels';
/** Four times the day's tries, plus its best medal, under the id of the latest try. */
const TRIES = '.tries';

/** `writer` stands for the ids of the earlier tries. */
export function unpack(
  packed: readonly Entry[],
  writer: string,
): { entries: Entry[]; tries: Try[] } {
  const notes = (suffix: string): Entry[] => packed.filter(({ mode }) => mode.endsWith(suffix));
  const levels = new Map(notes(LEVELS).map(({ id, score }) => [id, score % 10]));
  const entries = packed
    .filter(({ mode }) => !mode.endsWith(LEVELS) && !mode.endsWith(TRIES))
    .map((entry) => ({ ...entry, levels: levels.get(entry.id) ?? 0 }));
  const tries = notes(TRIES).flatMap(({ game, day, id, score }) => [
    { game, day, id, count: 1, medal: score % 4 },
    { game, day, id: writer, count: Math.floor(score / 4) - 1, medal: 0 },
  ]);
  return { entries, tries: tries.filter(({ count }) => count > 0) };
}
