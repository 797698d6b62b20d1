import type { Setup } from '../../../../src/common/deal';
import type { Rules } from '../../../engine/game';
import { type Direction, OPPOSITE } from '../../../base/geometry';
import { neighbour, placesOf } from '../../../base/grid';
import { resumeRandom, seedRandom } from '../../../base/random';
import type { Preset } from './presets';
import { type Snake, type SnakeIntent, SnakeSchema, solidCells } from './state';
import { steerToward } from './steering';

/** More would have the snake act on keys that were pressed long ago. */
const TURNS_KEPT = 3;

export function dealSnake(preset: Preset, { variation, seed }: Setup): Snake {
  const choices = variation.split('.');
  const chosen = (values: Readonly<Record<string, number>>): number | undefined =>
    Object.entries(values).find(([choice]) => choices.includes(choice))?.[1];
  const size = chosen(preset.sizes) ?? preset.sizes.medium;
  return withNewFood({
    size,
    wraps: choices.includes('wrap'),
    stepMs: 1000 / (chosen(preset.stepsPerSecond) ?? preset.stepsPerSecond.normal),
    growth: preset.growth,
    head: Math.floor((size * size) / 2),
    body: [],
    heading: preset.heading,
    turns: [],
    stillToGrow: 0,
    score: 0,
    sinceStepMs: 0,
    random: seedRandom(seed),
  });
}

export const rules: Rules<Snake, SnakeIntent> = {
  schema: SnakeSchema,

  act(snake, intent) {
    if ('follow' in intent) return { ...snake, finger: intent.follow, turns: [] };
    const last = snake.turns.at(-1) ?? snake.heading;
    const pointless = intent.turn === last || OPPOSITE[intent.turn] === last;
    const kept = !pointless && snake.turns.length < TURNS_KEPT;
    return {
      ...snake,
      finger: undefined,
      turns: kept ? [...snake.turns, intent.turn] : snake.turns,
    };
  },

  advance(snake, elapsedMs) {
    if (snake.outcome) return snake;
    let next: Snake = { ...snake, sinceStepMs: snake.sinceStepMs + elapsedMs };
    while (!next.outcome && next.sinceStepMs >= next.stepMs) {
      next = step({ ...next, sinceStepMs: next.sinceStepMs - next.stepMs });
    }
    return next;
  },

  release: (snake) => ({ ...snake, turns: [], finger: undefined }),
  outcome: (snake) => snake.outcome,
  score: (snake) => snake.score,
};

/** The way the next step goes, as things stand. */
export function nextDirection(snake: Snake): Direction {
  if (snake.finger) return steerToward(snake, snake.finger);
  return snake.turns[0] ?? snake.heading ?? 'right';
}

function step(snake: Snake): Snake {
  const heading = nextDirection(snake);
  const head = neighbour(snake.size, snake.head, heading, snake.wraps);
  if (head === undefined || solidCells(snake).includes(head)) {
    return { ...snake, heading, outcome: 'lost' };
  }
  const eats = head === snake.food;
  const owed = snake.stillToGrow + (eats ? snake.growth : 0);
  const cells = [snake.head, ...snake.body];
  const moved: Snake = {
    ...snake,
    head,
    heading,
    body: owed > 0 ? cells : cells.slice(0, -1),
    vacated: owed > 0 ? undefined : cells.at(-1),
    turns: snake.turns.slice(1),
    stillToGrow: Math.max(0, owed - 1),
    lastMeal: snake.lastMeal && { ...snake.lastMeal, stepsAgo: snake.lastMeal.stepsAgo + 1 },
  };
  if (!eats) return moved;
  return withNewFood({ ...moved, score: snake.score + 1, lastMeal: { cell: head, stepsAgo: 0 } });
}

function withNewFood(snake: Snake): Snake {
  const taken = new Set([snake.head, ...snake.body]);
  const free = placesOf(snake.size).filter((cell) => !taken.has(cell));
  if (free.length === 0) return { ...snake, food: undefined, outcome: 'won' };
  const random = resumeRandom(snake.random);
  return { ...snake, food: free[random.integer(0, free.length - 1)], random: random.state() };
}
