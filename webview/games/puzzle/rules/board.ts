import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';
import { PUZZLE_SIZES } from '../../../../src/common/games/puzzle';
import { DIRECTIONS } from '../../../base/geometry';
import { cellOf, neighbour, placesOf } from '../../../base/grid';

// A tile is named after the place where it belongs.

export const BoardSchema = v.pipe(
  v.object({
    size: v.picklist(PUZZLE_SIZES),
    tiles: v.array(CountSchema),
    /** For each tile, the lowest of the tiles that look like it. */
    looks: v.array(CountSchema),
    /** The tile that a sliding puzzle leaves out. It moves about like the others, unseen. */
    gap: v.optional(CountSchema),
  }),
  v.check(
    ({ size, tiles, looks, gap }) =>
      tiles.length === size * size &&
      looks.length === tiles.length &&
      tiles.every((_, tile) => tiles.includes(tile) && at(looks, tile) <= tile) &&
      (gap === undefined || tiles.includes(gap)),
  ),
);
export type Board = Readonly<v.InferOutput<typeof BoardSchema>>;

/** Two neighbours swap, or the tiles from `from` up to the gap at `to` slide towards it. */
export const MoveSchema = v.object({ from: CountSchema, to: CountSchema });
export type Move = Readonly<v.InferOutput<typeof MoveSchema>>;

export function at<Item>(list: readonly Item[], index: number): Item {
  const item = list.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} among ${list.length}.`);
  return item;
}

export function neighbours(size: number, place: number): number[] {
  return DIRECTIONS.flatMap((direction) => neighbour(size, place, direction) ?? []);
}

export function stepsBetween(size: number, a: number, b: number): number {
  return Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));
}

export function nearest(size: number, place: number, places: readonly number[]): number {
  const steps = places.map((other) => stepsBetween(size, place, other));
  return at(places, steps.indexOf(Math.min(...steps)));
}

export function gapPlace({ tiles, gap }: Board): number | undefined {
  return gap === undefined ? undefined : tiles.indexOf(gap);
}

export function homesOf({ size, looks }: Board, tile: number): number[] {
  return placesOf(size).filter((place) => looks[place] === looks[tile]);
}

export function looksRight({ tiles, looks }: Board, place: number): boolean {
  return looks[at(tiles, place)] === looks[place];
}

export function isSolved(board: Board): boolean {
  return board.tiles.every((_, place) => looksRight(board, place));
}

export function hasAlikeTiles(looks: readonly number[]): boolean {
  return new Set(looks).size < looks.length;
}

/** Whether slides can bring every tile to its own place. Half of all arrangements are out of reach. */
export function isSolvable({ size, tiles, gap }: Board): boolean {
  if (gap === undefined) return true;
  const inversions = tiles.reduce(
    (sum, tile, place) => sum + tiles.slice(place).filter((later) => later < tile).length,
    0,
  );
  return (inversions + stepsBetween(size, tiles.indexOf(gap), gap)) % 2 === 0;
}

export function slideFrom(board: Board, from: number): Move | undefined {
  const to = gapPlace(board);
  if (to === undefined || to === from) return undefined;
  const [tile, gap] = [cellOf(board.size, from), cellOf(board.size, to)];
  return tile.x === gap.x || tile.y === gap.y ? { from, to } : undefined;
}

export function swapOf(board: Board, from: number, to: number): Move | undefined {
  return stepsBetween(board.size, from, to) === 1 ? { from, to } : undefined;
}

export function runOf(size: number, { from, to }: Move): number[] {
  const steps = stepsBetween(size, from, to);
  return Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) / steps) * step);
}

export function applyMove(board: Board, move: Move): Board {
  const run = runOf(board.size, move);
  const tiles = [...board.tiles];
  run.forEach((place, index) => (tiles[place] = at(board.tiles, at(run, index - 1))));
  return { ...board, tiles };
}

export function reversed({ from, to }: Move): Move {
  return { from: to, to: from };
}
