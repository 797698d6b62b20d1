import * as v from 'valibot';
import { PictureFileSchema } from './images';
import { DAILY } from './modes';

/** Seeds are kept short enough for a game code that is easy to type. */
export const SEED_COUNT = 2 ** 25;

/** A date on the player's own calendar, as days since 1970-01-01. */
export const DaySchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000));

/** All that decides a deal: the same setup gives the same game. */
export const SetupSchema = v.object({
  variation: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_COUNT - 1)),
  /** The date of a daily challenge. */
  day: v.optional(DaySchema),
  /** The file of a single-picture puzzle. Without one, the seed draws a picture. */
  picture: v.optional(PictureFileSchema),
});
export type Setup = v.InferOutput<typeof SetupSchema>;

const DAY_MS = 86_400_000;

export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function formatDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** A new deal of a variation: today's own for the daily challenge, else a random one. */
export function freshSetup(variation: string, now = new Date()): Setup {
  if (variation !== DAILY) return { variation, seed: Math.floor(Math.random() * SEED_COUNT) };
  const day = dayOf(now);
  return { variation, seed: day, day };
}
