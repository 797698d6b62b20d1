import { between, distance, plus, type Point, STEP } from '../../base/geometry';
import { centreOf } from '../../base/grid';
import type { Snake } from './rules/state';

/**
 * The lines from head to tail, `progress` of the way through the last step. A portal parts two of
 * them. Where the snake wraps round a wall a line goes straight on, off the board.
 */
export function spineOf(snake: Snake, progress: number): Point[][] {
  const { size, vacated, wraps } = snake;
  let last = centreOf(size, snake.head);
  const lines = [[last]];
  for (const cell of vacated === undefined ? snake.body : [...snake.body, vacated]) {
    const { x, y } = centreOf(size, cell);
    const boards = (apart: number): number => (wraps ? size * Math.round(apart / size) : 0);
    const next = { x: x + boards(last.x - x), y: y + boards(last.y - y) };
    if (distance(last, next) > 1) lines.push([]);
    lines.at(-1)?.push(next);
    last = next;
  }
  const [front = [], back = []] = [lines[0], lines.at(-1)];
  const [[head, neck], tail] = [front, back.at(-2)];
  if (vacated !== undefined && tail) back[back.length - 1] = between(last, tail, progress);
  else if (vacated !== undefined) lines.pop();
  if (head && neck) front[0] = between(neck, head, progress);
  return lines;
}

/** The shifts, in whole boards, at which some part of a line shows on the board. */
export function visibleShifts(spine: readonly Point[], size: number): Point[] {
  const shifts = spine
    .flatMap((point) =>
      [STEP.left, STEP.up, STEP.right, STEP.down].map((step) => plus(point, step)),
    )
    .map(({ x, y }) => ({ x: -size * Math.floor(x / size), y: -size * Math.floor(y / size) }));
  return [...new Map(shifts.map((shift) => [`${shift.x},${shift.y}`, shift])).values()];
}
