import { distanceOf, type Race } from './rules';
import { isBlocked, isBorder, SIZE } from './rules/track';

export type Led = '.' | 'B' | 'X' | 'C' | 'T';

/** The far row comes first. */
export type Matrix = readonly (readonly Led[])[];

export function buildMatrix(ledAt: (x: number, y: number) => Led): Matrix {
  return Array.from({ length: SIZE }, (_, y) =>
    Array.from({ length: SIZE }, (_, x) => ledAt(x, y)),
  );
}

export function raceMatrix(race: Race): Matrix {
  const distance = distanceOf(race);
  return buildMatrix((column, y) => {
    const row = distance + SIZE - 1 - y;
    if (row === distance && column === race.column) return 'C';
    if (isBlocked(race.track, row, column)) return 'X';
    return isBorder(row, column) ? 'B' : '.';
  });
}

export function formatMatrix(matrix: Matrix): string {
  return matrix.map((row) => row.join('')).join('/');
}
