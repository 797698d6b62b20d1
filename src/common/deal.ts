import * as v from 'valibot';
import { ImageFileSchema } from './images';
import { DAILY } from './modes';

/** Seeds are kept short enough for a game code that is easy to type. */
export const SEED_COUNT = 2 ** 25;

/** A date on the player's own calendar, as days since 1970-01-01. */
export const DaySchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000));

/** All that decides a deal: the same deal gives the same game. */
export const DealSchema = v.object({
  mode: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_COUNT - 1)),
  /** The date of a daily challenge. */
  day: v.optional(DaySchema),
  /** The file of a single-image puzzle. Without one, the seed draws an image. */
  image: v.optional(ImageFileSchema),
});
export type Deal = v.InferOutput<typeof DealSchema>;

const DAY_MS = 86_400_000;

export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function formatDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** A new deal of a mode: today's own for the daily challenge, else a random one. */
export function freshDeal(mode: string, now = new Date()): Deal {
  if (mode !== DAILY) return { mode, seed: Math.floor(Math.random() * SEED_COUNT) };
  const day = dayOf(now);
  return { mode, seed: day, day };
}
