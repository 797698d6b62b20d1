import type { Choices } from '../../../../src/common/modes';
import type { Rules } from '../../../engine/game';
import { type Direction, OPPOSITE } from '../../../base/geometry';
import { neighbour } from '../../../base/grid';
import { seedRandom } from '../../../base/random';
import { withNewFood } from './placing';
import type { Preset } from './presets';
import { applesOf, type Snake, type SnakeIntent, SnakeSchema, solidCells, TWISTS } from './state';
import { steerToward } from './steering';
import { TWIST_RULES } from './twists';

/** More would have the snake act on keys that were pressed long ago. */
const TURNS_KEPT = 3;
/** Twelve steps take exactly a second, although a twelfth of one has no exact number. */
const ROUNDING_MS = 1e-6;

export function dealSnake(preset: Preset, seed: number, choices: Choices = {}): Snake {
  const { speed = 'normal', board = 'medium', walls } = choices;
  const twist = TWISTS.find((known) => known === choices.rules);
  const { size, stepsPerSecond } = twist
    ? preset.twisted
    : {
        size: preset.sizes[board] ?? preset.sizes.medium,
        stepsPerSecond: preset.stepsPerSecond[speed] ?? preset.stepsPerSecond.normal,
      };
  const head = Math.floor((size * size) / 2);
  const snake: Snake = {
    size,
    wraps: walls === 'wrap',
    stepMs: 1000 / stepsPerSecond,
    growth: preset.growth,
    head,
    body: [],
    heading: preset.heading,
    turns: [],
    stillToGrow: 0,
    score: 0,
    sinceStepMs: 0,
    random: seedRandom(seed),
  };
  if (!twist) return withNewFood(snake);
  const body = [head - 1, head - 2];
  return TWIST_RULES[twist].refill({
    ...snake,
    ...TWIST_RULES[twist].start,
    twist,
    body,
    heading: 'right',
  });
}

export const rules: Rules<Snake, SnakeIntent> = {
  schema: SnakeSchema,

  act(snake, intent) {
    if ('follow' in intent) return { ...snake, finger: intent.follow, turns: [] };
    const last = snake.turns.at(-1) ?? snake.heading;
    const pointless = !snake.stuck && (intent.turn === last || OPPOSITE[intent.turn] === last);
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
    if (next.leftMs === undefined) return next;
    const leftMs = Math.max(0, next.leftMs - elapsedMs);
    return leftMs > 0 ? { ...next, leftMs } : { ...next, leftMs, outcome: 'won' };
  },

  release: (snake) => ({ ...snake, turns: [], finger: undefined }),
  outcome: (snake) => snake.outcome,
  score: (snake) => snake.score,
};

export function nextDirection(snake: Snake): Direction {
  if (snake.finger) return steerToward(snake, snake.finger);
  return snake.turns[0] ?? snake.heading ?? 'right';
}

function step(snake: Snake): Snake {
  const twist = snake.twist && TWIST_RULES[snake.twist];
  const heading = nextDirection(snake);
  const head = neighbour(snake.size, snake.head, heading, snake.wraps);
  const waits = snake.stuck && !snake.finger && snake.turns.length === 0;
  if (waits || head === undefined || solidCells(snake).includes(head)) {
    return twist?.crash?.({ ...snake, heading }) ?? { ...snake, heading, outcome: 'lost' };
  }
  const eats = applesOf(snake).includes(head);
  const owed = snake.stillToGrow + (eats ? snake.growth : 0);
  const cells = [snake.head, ...snake.body];
  const moved: Snake = {
    ...snake,
    head,
    heading,
    body: owed > 0 ? cells : cells.slice(0, -1),
    vacated: owed > 0 ? undefined : cells.at(-1),
    turns: snake.turns.slice(1),
    ...(snake.stuck && { stuck: false }),
    stillToGrow: Math.max(0, owed - 1),
    lastMeal: snake.lastMeal && { ...snake.lastMeal, stepsAgo: snake.lastMeal.stepsAgo + 1 },
  };
  if (!eats) return twist?.arrive?.(moved) ?? moved;
  const fed = { ...moved, score: snake.score + 1, lastMeal: { cell: head, stepsAgo: 0 } };
  if (!twist) return withNewFood(fed);
  const [food, ...apples] = applesOf(snake).filter((cell) => cell !== head);
  return twist.refill({ ...fed, food, apples });
}
