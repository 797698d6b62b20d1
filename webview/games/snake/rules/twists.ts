import { directionTo } from '../../../base/geometry';
import { cellOf } from '../../../base/grid';
import { cellsApart, cellsFromWall, nextCell, withApples } from './placing';
import { applesOf, type Snake, type TWISTS } from './state';

export const RUSH = { ms: 60_000, apples: 5, crashMs: 3000 };
/** Nothing harmful appears this near the head, or straight ahead of it. */
export const CLEARANCE = 3;
/** A snake that comes out of a portal has this many cells in which to turn. */
const PORTAL_MARGIN = 3;
const MOST_TOADSTOOLS = 12;
const POISON_CELLS = 3;

export interface Twist {
  readonly start: Partial<Snake> & Pick<Snake, 'growth'>;
  /** Sets the board at the start, and after each apple, which has been taken off it. */
  refill(snake: Snake): Snake;
  /** The head has moved onto a cell with no apple. */
  arrive?(snake: Snake): Snake;
  /** Takes the place of losing. */
  crash?(snake: Snake): Snake;
}

export const TWIST_RULES: Readonly<Record<(typeof TWISTS)[number], Twist>> = {
  blocks: {
    start: { growth: 1, blocks: [] },
    refill(snake) {
      const fed = withApples(snake, 1);
      const { size, score, blocks = [] } = fed;
      if (score === 0 || score % 2 > 0) return fed;
      // With a free ring around every block, no cell is shut off or made a dead end.
      const [drawn, cells] = nextCell(
        fed,
        (cell) =>
          cellsFromWall(size, cell) > 0 &&
          isOutOfTheWay(fed, cell) &&
          blocks.every((block) => cellsApart(size, block, cell) > 1),
      );
      return { ...drawn, blocks: [...blocks, ...cells] };
    },
  },

  portals: {
    start: { growth: 2 },
    refill(snake) {
      const [head = snake.head] = applesOf(snake);
      const through = { ...snake, head, food: undefined, apples: [] };
      return withApples(through, 2, (cell) => cellsFromWall(snake.size, cell) >= PORTAL_MARGIN);
    },
  },

  poison: {
    start: { growth: 3, toadstools: [], peak: 0 },
    refill(snake) {
      const fed = withApples({ ...snake, peak: Math.max(snake.score, snake.peak ?? 0) }, 1);
      const { size, food = fed.head, toadstools = [] } = fed;
      const [drawn, cells] = nextCell(
        fed,
        (cell) => cellsApart(size, cell, food) === 2 && isOutOfTheWay(fed, cell),
      );
      return { ...drawn, toadstools: [...toadstools, ...cells].slice(-MOST_TOADSTOOLS) };
    },
    arrive(snake) {
      const { head, body, score, stillToGrow, toadstools = [] } = snake;
      if (!toadstools.includes(head)) return snake;
      return {
        ...snake,
        toadstools: toadstools.filter((cell) => cell !== head),
        body: body.slice(0, Math.max(0, body.length - Math.max(0, POISON_CELLS - stillToGrow))),
        stillToGrow: Math.max(0, stillToGrow - POISON_CELLS),
        vacated: undefined,
        score: Math.max(0, score - 1),
        lastMeal: { cell: head, stepsAgo: 0, poisoned: true },
      };
    },
  },

  rush: {
    start: { growth: 1, leftMs: RUSH.ms },
    refill: (snake) => withApples(snake, RUSH.apples),
    // The tail goes on, and grows back later, so a snake that has shut itself in gets out.
    crash: ({ leftMs = 0, stuck, body, stillToGrow, turns, ...snake }) => ({
      ...snake,
      leftMs: Math.max(0, leftMs - (stuck ? 0 : RUSH.crashMs)),
      stuck: true,
      turns: turns.slice(1),
      body: body.slice(0, -1),
      vacated: undefined,
      stillToGrow: stillToGrow + Math.min(1, body.length),
    }),
  },
};

function isOutOfTheWay({ size, head, heading }: Snake, cell: number): boolean {
  const [from, to] = [cellOf(size, head), cellOf(size, cell)];
  const isAhead = (from.x === to.x || from.y === to.y) && directionTo(from, to) === heading;
  return !isAhead && cellsApart(size, head, cell) > CLEARANCE;
}
