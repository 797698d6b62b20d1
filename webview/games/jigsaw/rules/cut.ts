import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';
import type { Area } from '../../../base/area';
import { type Direction, DIRECTIONS, type Point, type Size, STEP } from '../../../base/geometry';

// Pieces count from 0 in reading order. The frame's top left corner is the table's origin.

const CELL_WIDTH = 1000;
/** How far a tab may stand out, as a share of a cell's shorter side. */
export const TAB_HEIGHT = 0.27;

const SideSchema = v.pipe(CountSchema, v.minValue(2), v.maxValue(100));

export const CutSchema = v.object({
  seed: CountSchema,
  columns: SideSchema,
  rows: SideSchema,
  cellHeight: v.pipe(CountSchema, v.minValue(1)),
});
export type Cut = Readonly<v.InferOutput<typeof CutSchema>>;

export function cutFor(count: number, aspect: number, seed: number): Cut {
  const [idealColumns, idealRows] = [Math.sqrt(count * aspect), Math.sqrt(count / aspect)];
  const around = (ideal: number): number[] =>
    [-1, 0, 1].map((step) => Math.max(2, Math.round(ideal) + step));
  const cuts = around(idealColumns).flatMap((columns) =>
    around(idealRows).map((rows) => {
      const cellHeight = Math.round((CELL_WIDTH * columns) / aspect / rows);
      return { seed, columns, rows, cellHeight };
    }),
  );
  const flaw = (cut: Cut): number =>
    4 * Math.log(pieceCount(cut) / count) ** 2 + Math.log(cut.cellHeight / CELL_WIDTH) ** 2;
  return cuts.reduce((best, cut) => (flaw(cut) < flaw(best) ? cut : best));
}

export function pieceCount({ columns, rows }: Cut): number {
  return columns * rows;
}

export function piecesOf(cut: Cut): number[] {
  return Array.from({ length: pieceCount(cut) }, (_, piece) => piece);
}

export function cellSize({ cellHeight }: Cut): Size {
  return { width: CELL_WIDTH, height: cellHeight };
}

/** A cell's shorter side, by which tabs and distances are measured. */
export function unitOf({ cellHeight }: Cut): number {
  return Math.min(CELL_WIDTH, cellHeight);
}

export function frameOf({ columns, rows, cellHeight }: Cut): Area {
  return { x: 0, y: 0, width: columns * CELL_WIDTH, height: rows * cellHeight };
}

export function cellOf({ columns }: Cut, piece: number): Point {
  return { x: piece % columns, y: Math.floor(piece / columns) };
}

export function homeOf(cut: Cut, piece: number): Point {
  const { x, y } = cellOf(cut, piece);
  return { x: (x + 0.5) * CELL_WIDTH, y: (y + 0.5) * cut.cellHeight };
}

/** Holds a piece that is in its place, with whatever tabs it may have. */
export function boundsOf(cut: Cut, piece: number): Area {
  const { x, y } = cellOf(cut, piece);
  const margin = Math.ceil(TAB_HEIGHT * unitOf(cut));
  return {
    x: x * CELL_WIDTH - margin,
    y: y * cut.cellHeight - margin,
    width: CELL_WIDTH + 2 * margin,
    height: cut.cellHeight + 2 * margin,
  };
}

export function neighbourOf(cut: Cut, piece: number, side: Direction): number | undefined {
  const from = cellOf(cut, piece);
  const [x, y] = [from.x + STEP[side].x, from.y + STEP[side].y];
  return x >= 0 && x < cut.columns && y >= 0 && y < cut.rows ? y * cut.columns + x : undefined;
}

export function neighboursOf(cut: Cut, piece: number): number[] {
  return DIRECTIONS.flatMap((side) => neighbourOf(cut, piece, side) ?? []);
}

export function isEdgePiece(cut: Cut, piece: number): boolean {
  return neighboursOf(cut, piece).length < DIRECTIONS.length;
}
