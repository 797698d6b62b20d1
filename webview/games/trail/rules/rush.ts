import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';

/** The keys take just this long from one corner of the doughnuts' field to the other. */
export const FOOD_MS = 4000;
const SMALLEST = 0.35;
const MOST_WORTH = 5;

export const RushSchema = v.object({
  leftMs: v.number(),
  foodMs: v.number(),
  worth: CountSchema,
  points: CountSchema,
});
export type Rush = v.InferOutput<typeof RushSchema>;

export const NEW_RUSH: Rush = { leftMs: 60_000, foodMs: FOOD_MS, worth: 1, points: 0 };

export function foodScale(rush: Rush | undefined): number {
  return rush ? SMALLEST + ((1 - SMALLEST) * rush.foodMs) / FOOD_MS : 1;
}

export function afterTime(rush: Rush, elapsedMs: number): Rush {
  return { ...rush, leftMs: Math.max(0, rush.leftMs - elapsedMs), foodMs: rush.foodMs - elapsedMs };
}

export function afterMeal(rush: Rush): Rush {
  const worth = Math.min(MOST_WORTH, rush.worth + 1);
  return { ...rush, foodMs: FOOD_MS, worth, points: rush.points + rush.worth };
}

export function afterMiss(rush: Rush): Rush {
  return { ...rush, foodMs: FOOD_MS, worth: 1 };
}
