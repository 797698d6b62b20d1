import * as v from 'valibot';
import { DaySchema } from './calendar';
import { CHALLENGE_GAMES, type GameId, GameIdSchema } from './catalog';
import type { Deal } from './deal';
import { CHALLENGE } from './modes';
import { CountSchema, type RunResult } from './results';

const PartSchema = v.object({
  game: GameIdSchema,
  day: DaySchema,
  tries: CountSchema,
  ids: v.array(v.string()),
  medal: CountSchema,
  score: CountSchema,
});
export type Part = v.InferOutput<typeof PartSchema>;

/** The player's last days of the challenge. It does not say which is today: a page knows better. */
export const ProgressSchema = v.object({
  parts: v.array(PartSchema),
  days: v.array(
    v.object({
      day: DaySchema,
      streak: CountSchema,
      /** One that a journey has skipped is not played, and keeps the streak. */
      isPlayed: v.boolean(),
      /** It was begun in a release whose challenge had only the first parts. */
      isShort: v.optional(v.boolean()),
    }),
  ),
});
export type ChallengeProgress = v.InferOutput<typeof ProgressSchema>;

const PARTS_OF_A_SHORT_DAY = 3;

export const NO_PROGRESS: ChallengeProgress = { parts: [], days: [] };

export interface ChallengeDay {
  readonly day: number;
  /** In their order, those with no try too. */
  readonly parts: readonly Part[];
  readonly streak: number;
  /** The seven days that end with this one. */
  readonly week: readonly { day: number; played: 'none' | 'some' | 'all' }[];
}

/** Undefined unless the deal counts as a part of a day's challenge. */
export function partDayOf(deal: Deal | undefined): number | undefined {
  return deal?.marks && deal.day;
}

export function partOn({ parts }: ChallengeProgress, game: GameId, day: number): Part {
  const found = parts.find((part) => part.game === game && part.day === day);
  return found ?? { game, day, tries: 0, ids: [], medal: 0, score: 0 };
}

/** Days in a row up to this one or the one before, or after a journey to the west the one after. */
export function streakOn({ days }: Pick<ChallengeProgress, 'days'>, day: number): number {
  return Math.max(
    0,
    ...days.filter((one) => Math.abs(one.day - day) <= 1).map((one) => one.streak),
  );
}

export function challengeOn(progress: ChallengeProgress, today: number): ChallengeDay {
  const partsOn = (day: number): Part[] =>
    CHALLENGE_GAMES.map((game) => partOn(progress, game, day));
  const week = [6, 5, 4, 3, 2, 1, 0].map((ago): ChallengeDay['week'][number] => {
    const day = today - ago;
    const known = progress.days.filter((one) => one.day === day);
    const count = known.some(({ isShort }) => isShort) ? PARTS_OF_A_SHORT_DAY : undefined;
    const offered = partsOn(day).slice(0, count);
    if (offered.every(({ tries }) => tries > 0)) return { day, played: 'all' };
    const isPlayed = known.some((one) => one.isPlayed);
    return { day, played: isPlayed ? 'some' : 'none' };
  });
  return { day: today, parts: partsOn(today), streak: streakOn(progress, today), week };
}

/** The first that has no try, going round from the part after this game's. */
export function unplayedPart({ parts }: ChallengeDay, after?: GameId): GameId | undefined {
  const from = parts.findIndex(({ game }) => game === after) + 1;
  return [...parts.slice(from), ...parts].find(({ tries }) => tries === 0)?.game;
}

/** As it will be once the host has entered this result, if it has not yet. */
export function withResult(progress: ChallengeProgress, result?: RunResult): ChallengeProgress {
  if (result?.day === undefined || result.mode !== CHALLENGE) return progress;
  const { game, day, id, medal = 0, score, unranked } = result;
  const known = partOn(progress, game, day);
  const part = {
    ...known,
    tries: known.tries + Number(!known.ids.includes(id)),
    medal: Math.max(known.medal, medal),
    score: Math.max(known.score, unranked ? 0 : score),
  };
  const streak = (progress.days.find((one) => one.day === day - 1)?.streak ?? 0) + 1;
  return {
    parts: [part, ...progress.parts],
    days: [...progress.days, { day, streak, isPlayed: true }],
  };
}

/** A part of the day that someone has passed on, with their score in each part. */
export function sharedPart(game: GameId, day: number, targets: readonly number[]): Deal {
  const target = targets[CHALLENGE_GAMES.indexOf(game)];
  return { mode: CHALLENGE, seed: day, targets, ...(target && { target }) };
}

/** The parts that a day's line has scores for. One from a short day has fewer. */
export function partsOfLine(targets: readonly number[] = []): GameId[] {
  return CHALLENGE_GAMES.slice(0, Math.max(PARTS_OF_A_SHORT_DAY, targets.length));
}
