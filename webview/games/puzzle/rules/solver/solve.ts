import type { Board, Move } from '../board';
import { EXACT_SIZE, fewestMoves, shortestSolution } from './exact';
import { solveBySlides } from './slides';
import { solveBySwaps } from './swaps';

/** Moves of one step each that solve the board: the fewest at 3×3, and row by row beyond that. */
export function solve(board: Board): Move[] {
  if (board.size === EXACT_SIZE) return shortestSolution(board);
  return board.gap === undefined ? solveBySwaps(board) : solveBySlides(board, board.gap);
}

export function parOf(board: Board): number | undefined {
  return board.size === EXACT_SIZE ? fewestMoves(board) : undefined;
}
