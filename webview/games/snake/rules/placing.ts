import { cellOf, placesOf } from '../../../base/grid';
import { resumeRandom } from '../../../base/random';
import { applesOf, type Snake } from './state';

/** A prime above any side, so that stepping by it visits every cell. */
const STRIDE = 101;

function takenCells(snake: Snake): Set<number> {
  const { head, body, blocks = [], toadstools = [] } = snake;
  return new Set([head, ...body, ...blocks, ...toadstools, ...applesOf(snake)]);
}

export function withNewFood(snake: Snake): Snake {
  const taken = takenCells(snake);
  const free = placesOf(snake.size).filter((cell) => !taken.has(cell));
  if (free.length === 0) return { ...snake, food: undefined, outcome: 'won' };
  const random = resumeRandom(snake.random);
  return { ...snake, food: free[random.integer(0, free.length - 1)], random: random.state() };
}

/**
 * The deal's next cell, passing over those that are taken or do not suit. It draws one number
 * whatever is taken, so that all later cells are the same for every player.
 */
export function nextCell(
  snake: Snake,
  suits: (cell: number) => boolean = () => true,
): [Snake, number[]] {
  const random = resumeRandom(snake.random);
  const count = snake.size ** 2;
  const first = random.integer(0, count - 1);
  const taken = takenCells(snake);
  const drawn = { ...snake, random: random.state() };
  for (let passed = 0; passed < count; passed++) {
    const cell = (first + passed * STRIDE) % count;
    if (!taken.has(cell) && suits(cell)) return [drawn, [cell]];
  }
  return [drawn, []];
}

/** Adds apples until there are this many. With no room for any, the game is won. */
export function withApples(start: Snake, count: number, suits?: (cell: number) => boolean): Snake {
  let snake = start;
  for (let missing = count - applesOf(start).length; missing > 0; missing--) {
    const [drawn, cells] = nextCell(snake, suits);
    const [food, ...apples] = [...applesOf(drawn), ...cells];
    snake = { ...drawn, food, apples };
  }
  return snake.food === undefined ? { ...snake, outcome: 'won' } : snake;
}

/** In a king's moves. */
export function cellsApart(size: number, a: number, b: number): number {
  const [from, to] = [cellOf(size, a), cellOf(size, b)];
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

export function cellsFromWall(size: number, cell: number): number {
  const { x, y } = cellOf(size, cell);
  return Math.min(x, y, size - 1 - x, size - 1 - y);
}
