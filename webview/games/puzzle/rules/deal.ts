import { placesOf } from '../../../base/grid';
import type { Random } from '../../../base/random';
import { at, homesOf, isSolvable, isSolved, nearest, stepsBetween, type Board } from './board';
import { EXACT_SIZE, farthestFrom, fewestMoves } from './solver/exact';

export type MoveKind = 'swap' | 'slide';

/** What a random 3×3 deal needs on average. Every deal needs just that, so that records compare. */
const PAR: Readonly<Record<MoveKind, number>> = { swap: 9, slide: 22 };

const SHUFFLES = 24;
const ADJUSTMENTS = 2000;

/** `looks` must hold at least two different looks. */
export function dealBoard(size: number, kind: MoveKind, looks: number[], random: Random): Board {
  const tiles = placesOf(size);
  const solved = { size, tiles, looks, ...(kind === 'slide' && { gap: gapFor(looks) }) };
  return size === EXACT_SIZE ? dealAtPar(solved, PAR[kind], random) : dealScattered(solved, random);
}

/** The last tile, unless it is the only one with something on it. */
function gapFor(looks: readonly number[]): number {
  return new Set(looks.slice(0, -1)).size > 1 ? looks.length - 1 : looks.length - 2;
}

function shuffled(solved: Board, random: Random): Board {
  for (;;) {
    const left = [...solved.tiles];
    const tiles = solved.tiles.flatMap(() => left.splice(random.integer(0, left.length - 1), 1));
    const board = { ...solved, tiles };
    if (isSolvable(board) && !isSolved(board)) return board;
  }
}

function dealAtPar(solved: Board, par: number, random: Random): Board {
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const board = shuffled(solved, random);
    if (fewestMoves(board, par) === par) return board;
  }
  // Shuffles keep missing par when many tiles look alike, and then there are few boards to list.
  return farthestFrom(solved, par, (count) => random.integer(0, count - 1));
}

/**
 * Adjusts a shuffle until its tiles are as far from home, in sum, as those of the average one.
 * Tiles that look alike may never get that far, and end up as far as they can.
 */
function dealScattered(solved: Board, random: Random): Board {
  const { size } = solved;
  const places = placesOf(size);
  const stepsHome = places.map((tile) => {
    const homes = homesOf(solved, tile);
    return places.map((place) => stepsBetween(size, place, nearest(size, place, homes)));
  });
  const average = (2 * size * (size * size - 1)) / 3;
  const miss = ({ tiles }: Board): number =>
    Math.abs(tiles.reduce((sum, tile, place) => sum + at(at(stepsHome, tile), place), -average));
  const exchangeTwo = (tiles: number[]): number[] => {
    const [a, b] = [random.integer(0, tiles.length - 1), random.integer(0, tiles.length - 1)];
    return tiles.with(a, at(tiles, b)).with(b, at(tiles, a));
  };

  let board = shuffled(solved, random);
  for (let tries = 0; tries < ADJUSTMENTS && miss(board) > 0; tries++) {
    // One exchange alone would put a sliding puzzle out of reach.
    const next = { ...board, tiles: exchangeTwo(exchangeTwo(board.tiles)) };
    if (miss(next) <= miss(board) && isSolvable(next)) board = next;
  }
  return board;
}
