import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';
import { type Direction, DirectionSchema, type Point, PointSchema } from '../../../base/geometry';
import { RandomStateSchema } from '../../../base/random';

export const TWISTS = ['blocks', 'portals', 'poison', 'rush'] as const;
const CellsSchema = v.optional(v.array(CountSchema));

export const SnakeSchema = v.object({
  size: v.pipe(CountSchema, v.minValue(2), v.maxValue(100)),
  wraps: v.boolean(),
  stepMs: v.pipe(v.number(), v.minValue(1)),
  growth: CountSchema,
  head: CountSchema,
  body: v.array(CountSchema),
  vacated: v.optional(CountSchema),
  heading: v.optional(DirectionSchema),
  turns: v.array(DirectionSchema),
  finger: v.optional(PointSchema),
  stillToGrow: CountSchema,
  /** Undefined once the board is full. */
  food: v.optional(CountSchema),
  lastMeal: v.optional(
    v.object({ cell: CountSchema, stepsAgo: CountSchema, poisoned: v.optional(v.boolean()) }),
  ),
  score: CountSchema,
  sinceStepMs: v.pipe(v.number(), v.minValue(0), v.maxValue(1000)),
  outcome: v.optional(v.picklist(['won', 'lost'])),
  random: RandomStateSchema,
  /** The rest is absent in the standard game. */
  twist: v.optional(v.picklist(TWISTS)),
  apples: CellsSchema,
  blocks: CellsSchema,
  toadstools: CellsSchema,
  /** The highest score so far, where points can be lost. */
  peak: v.optional(CountSchema),
  leftMs: v.optional(v.number()),
  /** It has crashed, and stands until it is turned to a free cell. */
  stuck: v.optional(v.boolean()),
});
export type Snake = Readonly<v.InferOutput<typeof SnakeSchema>>;

export type SnakeIntent = { readonly turn: Direction } | { readonly follow: Point };

/** The cells that stay taken through the next step: all but a tail that is about to leave. */
export function solidCells({ head, body, stillToGrow, blocks = [] }: Snake): number[] {
  const cells = [head, ...body];
  return [...blocks, ...(stillToGrow > 0 ? cells : cells.slice(0, -1))];
}

export function applesOf({ food, apples = [] }: Snake): number[] {
  return food === undefined ? apples : [food, ...apples];
}
