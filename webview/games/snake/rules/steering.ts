import {
  type Direction,
  DIRECTIONS,
  directionTo,
  distance,
  OPPOSITE,
  type Point,
} from '../../../base/geometry';
import { centreOf, neighbour, placeAt } from '../../../base/grid';
import { type Snake, solidCells } from './state';

/** Within this many cells of the finger, the snake looks where it goes. */
const CAREFUL_CELLS = 4;

export function steerToward(snake: Snake, finger: Point): Direction {
  const head = centreOf(snake.size, snake.head);
  const direct = directionTo(head, finger);
  const back = snake.heading && OPPOSITE[snake.heading];
  const near = placeAt(snake.size, finger) !== undefined && distance(head, finger) <= CAREFUL_CELLS;
  if (direct !== back && !near) return direct;

  const solid = new Set(solidCells(snake));
  const ways = DIRECTIONS.flatMap((direction) => {
    const cell = neighbour(snake.size, snake.head, direction, snake.wraps);
    if (direction === back || cell === undefined || solid.has(cell)) return [];
    const away = distance(centreOf(snake.size, cell), finger);
    return [{ direction, away, room: roomFrom(snake, cell, solid) }];
  });
  const directFirst = (way: { direction: Direction }): number => (way.direction === direct ? 0 : 1);
  ways.sort((a, b) => b.room - a.room || a.away - b.away || directFirst(a) - directFirst(b));
  return ways[0]?.direction ?? snake.heading ?? direct;
}

export function roomFrom(snake: Snake, start: number, solid: ReadonlySet<number>): number {
  const enough = snake.body.length + 1;
  const reached = new Set([start]);
  for (const cell of reached) {
    if (reached.size >= enough) return enough;
    for (const direction of DIRECTIONS) {
      const next = neighbour(snake.size, cell, direction, snake.wraps);
      if (next !== undefined && !solid.has(next)) reached.add(next);
    }
  }
  return reached.size;
}
