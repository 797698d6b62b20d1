import { placesOf } from '../../../base/grid';
import { cellsIn, type Clue, deduce } from './lineLogic';

export interface Solution {
  /** For each place, whether it is filled. Undefined where line logic cannot tell. */
  readonly cells: readonly (boolean | undefined)[];
  readonly isFair: boolean;
  /** How often it went over the rows, or over the columns, and found something. */
  readonly passes: number;
  /** How often it found something in a line. */
  readonly steps: number;
}

/** Goes as far as one line at a time leads, with no guess. */
export function solve(clues: readonly Clue[]): Solution {
  const size = clues.length / 2;
  const lines = clues.map((clue) => ({ clue, filled: 0, empty: 0, hasNews: true }));
  const [rows, columns] = [lines.slice(0, size), lines.slice(size)];
  let [passes, steps] = [0, 0];
  for (let turn = 0; lines.some(({ hasNews }) => hasNews); turn++) {
    const [own, crossing] = turn % 2 === 0 ? [rows, columns] : [columns, rows];
    const stepsBefore = steps;
    own.forEach((line, index) => {
      const found = line.hasNews && deduce(line.clue, size, line);
      line.hasNews = false;
      if (!found || (found.filled === line.filled && found.empty === line.empty)) return;
      steps += 1;
      for (const kind of ['filled', 'empty'] as const) {
        for (const cell of cellsIn(found[kind] & ~line[kind])) {
          const other = crossing[cell];
          if (!other) continue;
          other[kind] |= 1 << index;
          other.hasNews = true;
        }
        line[kind] = found[kind];
      }
    });
    if (steps > stepsBefore) passes += 1;
  }
  const cells = placesOf(size).map((place) => {
    const { filled = 0, empty = 0 } = rows[Math.floor(place / size)] ?? {};
    const cell = 1 << (place % size);
    return (filled | empty) & cell ? (filled & cell) !== 0 : undefined;
  });
  return { cells, isFair: !cells.includes(undefined), passes, steps };
}
