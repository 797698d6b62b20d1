import { type ChallengeProgress, streakOn } from '../common/challenge';
import { groupBy, sortedByKey } from './order';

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

/** The days that a journey to the east has cut short are listed under this name, as if it were a game. */
export const TRAVEL = 'travel';

/** So are the days that were begun with the challenge's fourth part on offer. */
export const FOUR_PARTS = 'fourParts';

/** For each day that a streak has reached, its length. Such a day neither counts nor breaks it. */
export function streaksOf(days: Days): ChallengeProgress['days'] {
  const played = new Set([...days].flatMap(([game, list]) => (game === TRAVEL ? [] : list)));
  const streaks = new Map<number, number>();
  for (const day of [...days.values()].flat().sort((a, b) => a - b))
    streaks.set(day, (streaks.get(day - 1) ?? 0) + Number(played.has(day)));
  const long = new Set(days.get(FOUR_PARTS));
  return [...streaks].map(([day, streak]) => ({
    day,
    streak,
    isPlayed: played.has(day),
    isShort: played.has(day) && !long.has(day),
  }));
}

export function currentStreak(days: Days, today: number): number {
  return streakOn({ days: streaksOf(days) }, today);
}

export function longestStreak(days: Days): number {
  return Math.max(0, ...streaksOf(days).map(({ streak }) => streak));
}

export function skippedDays(from: number, to: number): Days {
  return collectDays([[TRAVEL, Array.from({ length: to - from }, (_, index) => from + index)]]);
}
