import { between, type Point } from '../../base/geometry';
import { centreOf } from '../../base/grid';
import type { Snake } from './rules/state';

/**
 * The line from head to tail, `progress` of the way through the last step. Where the snake wraps
 * round a wall the line goes straight on, off the board.
 */
export function spineOf(snake: Snake, progress: number): [Point, ...Point[]] {
  const { size, vacated } = snake;
  let last = centreOf(snake.size, snake.head);
  const points: [Point, ...Point[]] = [last];
  for (const cell of vacated === undefined ? snake.body : [...snake.body, vacated]) {
    const { x, y } = centreOf(snake.size, cell);
    last = {
      x: x + size * Math.round((last.x - x) / size),
      y: y + size * Math.round((last.y - y) / size),
    };
    points.push(last);
  }
  const [head, neck] = points;
  const tail = points.at(-2);
  if (!neck || !tail) return points;
  if (vacated !== undefined) points[points.length - 1] = between(last, tail, progress);
  points[0] = between(neck, head, progress);
  return points;
}

/** The shifts, in whole boards, at which some part of a line shows on the board. */
export function visibleShifts(spine: readonly Point[], size: number): Point[] {
  const shifts = new Map<string, Point>();
  for (const point of spine) {
    for (const margin of [-1, 1]) {
      for (const near of [
        { x: point.x + margin, y: point.y },
        { x: point.x, y: point.y + margin },
      ]) {
        const shift = {
          x: -size * Math.floor(near.x / size),
          y: -size * Math.floor(near.y / size),
        };
        shifts.set(`${shift.x},${shift.y}`, shift);
      }
    }
  }
  return [...shifts.values()];
}
