import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';
import { between, type Direction, distance, type Point, PointSchema } from '../../../base/geometry';
import { RandomStateSchema, resumeRandom, seedRandom } from '../../../base/random';
import { ContactSchema, judge, STRIDE } from './crossing';
import { CENTRE, ontoField } from './field';
import { placeFood, touchesFood } from './food';
import { glideOn, GlideSchema, startGlide, steer } from './glide';
import { extend, PathSchema } from './path';
import { afterMeal, afterMiss, afterTime, foodScale, RushSchema } from './rush';

const FIRST_LENGTH = 50;
const GROWTH = 50;
/** A finger that was out of sight for longer may have taken any way to where it is now. */
const BLIND_SPELL_MS = 250;

/** A pointer that has left the head takes it up again within this distance. */
export const REJOIN_RADIUS = 44;

export const schema = v.object({
  head: PointSchema,
  path: PathSchema,
  contacts: v.array(ContactSchema),
  /** Absent only when the snake has filled the field. */
  food: v.optional(PointSchema),
  eaten: CountSchema,
  meal: v.optional(v.object({ ...PointSchema.entries, ageMs: v.number() })),
  /** The pointer has left the head, which waits for it to come back. */
  adrift: v.boolean(),
  sinceLedMs: v.number(),
  glide: v.optional(GlideSchema),
  crossing: v.optional(PointSchema),
  random: RandomStateSchema,
  rush: v.optional(RushSchema),
});
export type Snake = Readonly<v.InferOutput<typeof schema>>;

export type Intent =
  /** The fingertip was seen here, the mouse or a touch has moved here, or one has come down here. */
  | { readonly type: 'finger' | 'mouse' | 'touch'; readonly at: Point }
  | { readonly type: 'steer'; readonly direction: Direction; readonly down: boolean };

export function newSnake(seed: number): Snake {
  const path = { points: [], dropped: 0 };
  const random = seedRandom(seed);
  const snake = { head: CENTRE, path, contacts: [], eaten: 0, adrift: false, sinceLedMs: 0 };
  return withNewFood({ ...snake, random });
}

export function score(snake: Snake): number {
  return snake.rush?.points ?? snake.eaten;
}

export function outcome(snake: Snake): 'won' | 'lost' | undefined {
  if (snake.crossing) return 'lost';
  return snake.food && snake.rush?.leftMs !== 0 ? undefined : 'won';
}

/** The length that the body may have. */
export function lengthOf(snake: Snake): number {
  return FIRST_LENGTH + snake.eaten * GROWTH;
}

export function isPlaced(snake: Snake): boolean {
  return snake.path.points.length > 0;
}

export function act(snake: Snake, intent: Intent): Snake {
  if (outcome(snake)) return snake;
  if (intent.type === 'steer') {
    const { direction, down } = intent;
    const glide = steer(snake.glide ?? startGlide(direction), snake.head, direction, down);
    return { ...(isPlaced(snake) ? snake : place(snake, snake.head)), glide, adrift: false };
  }
  const at = ontoField(intent.at);
  if (!isPlaced(snake)) return place(snake, at);
  const detached = snake.adrift || intent.type === 'touch';
  if (detached && distance(snake.head, at) > REJOIN_RADIUS) return { ...snake, adrift: true };
  const unseen = snake.adrift || (intent.type === 'finger' && snake.sinceLedMs > BLIND_SPELL_MS);
  return sweep({ ...snake, adrift: false, sinceLedMs: 0 }, at, unseen ? 'guessed' : 'known');
}

export function advance(before: Snake, elapsedMs: number): Snake {
  if (outcome(before)) return before;
  const snake = rushOn(before, elapsedMs);
  const meal = snake.meal && { ...snake.meal, ageMs: snake.meal.ageMs + elapsedMs };
  if (!snake.glide) return { ...snake, meal, sinceLedMs: snake.sinceLedMs + elapsedMs };
  const { glide, to } = glideOn(snake.glide, snake.head, elapsedMs);
  return sweep({ ...snake, meal, glide }, to, 'known');
}

export function release(snake: Snake): Snake {
  if (snake.glide) return { ...snake, glide: { ...snake.glide, held: [] } };
  return { ...snake, adrift: isPlaced(snake) };
}

function rushOn(snake: Snake, elapsedMs: number): Snake {
  if (!snake.rush || !isPlaced(snake)) return snake;
  const rush = afterTime(snake.rush, elapsedMs);
  return rush.foodMs > 0 ? { ...snake, rush } : withNewFood({ ...snake, rush: afterMiss(rush) });
}

function place(snake: Snake, head: Point): Snake {
  const placed = { ...snake, head, path: { points: [head], dropped: 0 } };
  return snake.food && touchesFood(head, snake.food) ? withNewFood(placed) : placed;
}

/**
 * Moves in short strides, so that neither the body nor the food can be jumped over. A way that is
 * only guessed never counts as a crossing.
 */
function sweep(start: Snake, to: Point, way: 'known' | 'guessed'): Snake {
  const strides = Math.ceil(distance(start.head, to) / STRIDE);
  let snake = start;
  for (let done = 1; done <= strides && !outcome(snake); done++) {
    const from = way === 'known' ? snake : { ...snake, contacts: [] };
    snake = stride(from, between(start.head, to, done / strides));
  }
  return snake;
}

function stride(snake: Snake, head: Point): Snake {
  const path = extend(snake.path, head, lengthOf(snake));
  const moved = { ...snake, head, path, ...judge(path, head, snake.contacts) };
  const { food, rush } = snake;
  if (!food || !touchesFood(head, food, foodScale(rush))) return moved;
  const fed = { ...moved, eaten: snake.eaten + 1, meal: { ...food, ageMs: 0 } };
  return withNewFood(rush ? { ...fed, rush: afterMeal(rush) } : fed);
}

function withNewFood(snake: Snake): Snake {
  const random = resumeRandom(snake.random);
  const food = placeFood(snake.head, snake.path.points, random);
  return { ...snake, food, random: random.state() };
}
