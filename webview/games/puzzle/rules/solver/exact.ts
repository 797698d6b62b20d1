import { placesOf } from '../../../../base/grid';
import { applyMove, at, homesOf, neighbours, type Board, type Move } from '../board';
import { distancesTo, farthest, shortestWay, stepsOf, type Expand } from './search';

// A 3×3 position is a number with one decimal digit for each place: the look of its tile, or 9 for
// the gap. Tiles that look alike are thereby the same tile to the search.

export const EXACT_SIZE = 3;

const GAP = 9;
const PLACES = placesOf(EXACT_SIZE);
const WEIGHTS = PLACES.map((place) => 10 ** place);
const PAIRS = PLACES.flatMap((place) =>
  neighbours(EXACT_SIZE, place)
    .filter((other) => other > place)
    .map((other) => ({ a: at(WEIGHTS, place), b: at(WEIGHTS, other) })),
);

function digitAt(position: number, weight: number): number {
  return ((position / weight) | 0) % 10;
}

function digitsOf(position: number): number[] {
  return WEIGHTS.map((weight) => digitAt(position, weight));
}

function digitOf({ looks, gap }: Board, tile: number): number {
  return tile === gap ? GAP : at(looks, tile);
}

function positionOf(board: Board, tiles: readonly number[]): number {
  return tiles.reduce((sum, tile, place) => sum + digitOf(board, tile) * at(WEIGHTS, place), 0);
}

/** The gap may rest wherever the tile that it stands for would look right. */
function solvedPositions(board: Board): number[] {
  const { gap } = board;
  if (gap === undefined) return [positionOf(board, PLACES)];
  return homesOf(board, gap).map((home) =>
    positionOf(board, PLACES.with(gap, home).with(home, gap)),
  );
}

function movesOn({ gap }: Board): Expand {
  return (position, visit) => {
    for (const { a, b } of PAIRS) {
      const first = digitAt(position, a);
      const second = digitAt(position, b);
      if (gap === undefined || first === GAP || second === GAP) {
        visit((position + (second - first) * (a - b)) | 0);
      }
    }
  };
}

function movesAlong(way: readonly number[]): Move[] {
  return stepsOf(way).map(([before, after]) => {
    const [was, now] = [digitsOf(before), digitsOf(after)];
    const changed = PLACES.filter((place) => was[place] !== now[place]);
    const [first, second] = [at(changed, 0), at(changed, 1)];
    return was[first] === GAP ? { from: second, to: first } : { from: first, to: second };
  });
}

export function shortestSolution(board: Board): Move[] {
  const start = positionOf(board, board.tiles);
  return movesAlong(shortestWay(start, solvedPositions(board), movesOn(board)));
}

/** A little over half of the moves that a shuffled board needs. */
const RADIUS = { swap: 5, slide: 13 };
/** Dealing asks about many shuffles of the same tiles. */
let lastAsked: { goals: string; distance: ReturnType<typeof distancesTo> } | undefined;

/** Infinity if it takes more than `limit`. */
export function fewestMoves(board: Board, limit = Infinity): number {
  const goals = solvedPositions(board);
  if (lastAsked?.goals !== goals.join()) {
    const radius = RADIUS[board.gap === undefined ? 'swap' : 'slide'];
    lastAsked = { goals: goals.join(), distance: distancesTo(goals, movesOn(board), radius) };
  }
  return lastAsked.distance(positionOf(board, board.tiles), limit);
}

/** One of the arrangements that need `moves` at best, or as many as these tiles allow. */
export function farthestFrom(solved: Board, moves: number, pick: (count: number) => number): Board {
  const positions = farthest(solvedPositions(solved), movesOn(solved), moves);
  const position = at(positions, pick(positions.length));
  // Walking there keeps a sliding puzzle solvable tile for tile, and not only by its looks.
  const way = shortestWay(positionOf(solved, solved.tiles), [position], movesOn(solved));
  return movesAlong(way).reduce(applyMove, solved);
}
