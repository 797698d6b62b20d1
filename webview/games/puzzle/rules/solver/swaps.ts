import { cellOf, placesOf } from '../../../../base/grid';
import { applyMove, at, nearest, type Board, type Move } from '../board';

export function solveBySwaps(start: Board): Move[] {
  const { size, looks } = start;
  const places = placesOf(size);
  const moves: Move[] = [];
  let board = start;
  for (const place of places) {
    const fitting = places
      .slice(place)
      .filter((other) => looks[at(board.tiles, other)] === looks[place]);
    let from = nearest(size, place, fitting);
    while (from !== place) {
      // Sideways first, so that the way up crosses no place that is already filled.
      const sideways = Math.sign(cellOf(size, place).x - cellOf(size, from).x);
      const move = { from, to: sideways === 0 ? from - size : from + sideways };
      moves.push(move);
      board = applyMove(board, move);
      from = move.to;
    }
  }
  return moves;
}
