import { type Direction, type Point, STEP } from './geometry';

// The places of a square grid, `size` to a side, count from 0 in reading order.

export function placesOf(size: number): number[] {
  return Array.from({ length: size * size }, (_, place) => place);
}

export function cellOf(size: number, place: number): Point {
  return { x: place % size, y: Math.floor(place / size) };
}

/** The place under a point, if that is on the grid. A place is one unit wide and high. */
export function placeAt(size: number, { x, y }: Point): number | undefined {
  const onGrid = x >= 0 && x < size && y >= 0 && y < size;
  return onGrid ? Math.floor(y) * size + Math.floor(x) : undefined;
}

/** Undefined at an edge, unless the grid wraps round. */
export function neighbour(
  size: number,
  place: number,
  direction: Direction,
  wraps = false,
): number | undefined {
  const from = cellOf(size, place);
  const [x, y] = [from.x + STEP[direction].x, from.y + STEP[direction].y];
  return placeAt(size, wraps ? { x: (x + size) % size, y: (y + size) % size } : { x, y });
}

export function centreOf(size: number, place: number): Point {
  const { x, y } = cellOf(size, place);
  return { x: x + 0.5, y: y + 0.5 };
}
