import { type Direction, type Point, STEP } from '../../shell/geometry';

export interface Grid {
  readonly size: number;
  readonly wraps: boolean;
}

/** A cell is its number in reading order. */
export function cellAt({ size }: Grid, x: number, y: number): number {
  return y * size + x;
}

export function positionOf({ size }: Grid, cell: number): Point {
  return { x: cell % size, y: Math.floor(cell / size) };
}

export function centreOf(grid: Grid, cell: number): Point {
  const { x, y } = positionOf(grid, cell);
  return { x: x + 0.5, y: y + 0.5 };
}

export function isOnBoard({ size }: Grid, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}

/** Undefined at a wall. */
export function neighbour(grid: Grid, cell: number, direction: Direction): number | undefined {
  const from = positionOf(grid, cell);
  const to = { x: from.x + STEP[direction].x, y: from.y + STEP[direction].y };
  if (!grid.wraps && !isOnBoard(grid, to)) return undefined;
  return cellAt(grid, (to.x + grid.size) % grid.size, (to.y + grid.size) % grid.size);
}
