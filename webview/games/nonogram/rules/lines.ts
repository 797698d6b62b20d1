// A grid's lines count from 0: first its rows, and then its columns.
import { type Clue, clueOf } from './lineLogic';

export function linesOf(size: number): number[] {
  return Array.from({ length: 2 * size }, (_, line) => line);
}

export function placeOn(size: number, line: number, cell: number): number {
  return line < size ? line * size + cell : cell * size + line - size;
}

/** The row and the column of a place. */
export function linesThrough(size: number, place: number): [number, number] {
  return [Math.floor(place / size), size + (place % size)];
}

/** The set of a line's cells that pass a test. */
export function cellsWhere(size: number, line: number, holds: (place: number) => unknown): number {
  let set = 0;
  for (let cell = 0; cell < size; cell++) if (holds(placeOn(size, line, cell))) set |= 1 << cell;
  return set;
}

export function cluesOf(size: number, isFilled: (place: number) => unknown): Clue[] {
  return linesOf(size).map((line) => clueOf(cellsWhere(size, line, isFilled)));
}

/** The mean of the lines that have any. */
export function runsToALine(clues: readonly Clue[]): number {
  const used = clues.filter((clue) => clue.length > 0);
  return used.reduce((sum, clue) => sum + clue.length, 0) / Math.max(1, used.length);
}
