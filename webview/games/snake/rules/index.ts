import type { Choices } from '../../../../src/common/modes';
import type { Rules } from '../../../engine/game';
import { type Direction, OPPOSITE } from '../../../base/geometry';
import { neighbour, placesOf } from '../../../base/grid';
import { resumeRandom, seedRandom } from '../../../base/random';
import type { Preset } from './presets';
import { type Snake, type SnakeIntent, SnakeSchema, solidCells } from './state';
import { steerToward } from './steering';

/** More would have the snake act on keys that were pressed long ago. */
const TURNS_KEPT = 3;
/** Twelve steps take exactly a second, although a twelfth of one has no exact number. */
const ROUNDING_MS = 1e-6;

export function dealSnake(preset: Preset, seed: number, choices: Choices = {}): Snake {
  const { speed = 'normal', board = 'medium', walls } = choices;
  const size = preset.sizes[board] ?? preset.sizes.medium;
  return withNewFood({
    size,
    wraps: walls === 'wrap',
    stepMs: 1000 / (preset.stepsPerSecond[speed] ?? preset.stepsPerSecond.normal),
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
    while (!next.outcome && next.sinceStepMs + ROUNDING_MS >= next.stepMs) {
      next = step({ ...next, sinceStepMs: Math.max(0, next.sinceStepMs - next.stepMs) });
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
