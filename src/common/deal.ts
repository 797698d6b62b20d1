import * as v from 'valibot';
import { dayOf, DaySchema } from './calendar';
import { type GameId, modeOf } from './catalog';
import { ImageFileSchema } from './images';
import type { Mode } from './modes';

/** Seeds are kept short enough for a game code that is easy to type. */
export const SEED_COUNT = 2 ** 25;

export const SubjectSchema = v.object({
  image: v.optional(ImageFileSchema),
  scene: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  /** Arcade picks an image, and not the one that is named. */
  another: v.optional(v.boolean()),
});
export type Subject = v.InferOutput<typeof SubjectSchema>;

/** All that decides a deal: the same deal gives the same game. */
export const DealSchema = v.object({
  mode: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_COUNT - 1)),
  day: v.optional(DaySchema),
  ...SubjectSchema.entries,
  /** Arcade has picked its image. */
  isPicked: v.optional(v.boolean()),
  target: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  /** From a day's line: the score to beat in each part. */
  targets: v.optional(v.pipe(v.array(v.number()), v.readonly())),
  marks: v.optional(v.pipe(v.tuple([v.number(), v.number(), v.number()]), v.readonly())),
});
export type Deal = v.InferOutput<typeof DealSchema>;

export function freshDeal(game: GameId, mode: string, today = dayOf(new Date())): Deal {
  return modeOf(game, mode).onDay
    ? { mode, seed: today, day: today }
    : { mode, seed: Math.floor(Math.random() * SEED_COUNT) };
}

/** The mode whose rules a deal is played by. A challenge's seed is its date. */
export function playedMode(game: GameId, { mode, seed }: Pick<Deal, 'mode' | 'seed'>): Mode {
  return modeOf(game, mode).onDay?.(seed) ?? modeOf(game, mode);
}

/**
 * Puts a challenge on the player's calendar. A command's, which has a date, becomes today's. A
 * code's is the challenge only on its own day, and on any other an ordinary game of the same deal.
 */
export function dated(game: GameId, deal: Deal, today = dayOf(new Date())): Deal {
  if (!modeOf(game, deal.mode).onDay) return deal;
  return deal.day !== undefined || deal.seed === today
    ? { ...deal, seed: today, day: today }
    : { ...deal, mode: playedMode(game, deal).id };
}
