import { groupBy, sortedByKey } from './order';

/** Days are stored as one bitmap for each block of this many. */
export const BLOCK_DAYS = 32;
const BLOCKS_KEPT = 100;

/** For each game, the days on which its daily challenge was played, latest first. */
export type Days = ReadonlyMap<string, readonly number[]>;

export function blockOf(day: number): number {
  return Math.floor(day / BLOCK_DAYS);
}

/** Counts blocks that were played in, so that a clock set years ahead pushes nothing out. */
function keepLatest(days: readonly number[]): number[] {
  const latestFirst = [...new Set(days)].sort((a, b) => b - a);
  const oldestBlock = [...new Set(latestFirst.map(blockOf))][BLOCKS_KEPT - 1] ?? 0;
  return latestFirst.filter((day) => blockOf(day) >= oldestBlock);
}

export function collectDays(lists: readonly (readonly [string, readonly number[]])[]): Days {
  const played = lists.filter(([, days]) => days.length > 0);
  return sortedByKey(
    [...groupBy(played, ([game]) => game)].map(([game, group]) => [
      game,
      keepLatest(group.flatMap(([, days]) => days)),
    ]),
  );
}

/** Days in a row up to today, or up to yesterday while today's challenge is still to play. */
export function currentStreak(days: readonly number[], today: number): number {
  const played = new Set(days);
  const last = played.has(today) ? today : today - 1;
  let length = 0;
  while (played.has(last - length)) length++;
  return length;
}

export function longestStreak(days: readonly number[]): number {
  let longest = 0;
  let length = 0;
  days.forEach((day, index) => {
    length = days[index - 1] === day + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  });
  return longest;
}
