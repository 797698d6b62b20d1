import { placesOf } from '../../../../base/grid';
import {
  applyMove,
  at,
  homesOf,
  isSolvable,
  looksRight,
  nearest,
  neighbours,
  type Board,
  type Move,
} from '../board';
import { shortestWay, stepsOf, type Expand } from './search';

/**
 * The groups of places that people fill in turn: the upper rows tile by tile but for the last two
 * of each, then the two bottom rows column by column, then the last four places.
 */
function stages(size: number): number[][] {
  const lines = Array.from({ length: size - 2 }, (_, line) => line);
  const rows = lines.flatMap((row) => [
    ...lines.map((column) => [row * size + column]),
    [row * size + size - 2, row * size + size - 1],
  ]);
  const column = (x: number): number[] => [(size - 2) * size + x, (size - 1) * size + x];
  return [...rows, ...lines.map(column), [...column(size - 2), ...column(size - 1)]];
}

/** Renames tiles that look alike, so that each is bound for a near place and few leave a good one. */
function withNearHomes(board: Board, gap: number): Board {
  const { size, tiles, looks } = board;
  const settled = (place: number): boolean =>
    place !== gap && tiles[place] !== gap && looksRight(board, place);
  const taken = new Set([gap, ...placesOf(size).filter(settled)]);
  const homes = tiles.map((tile, place) => {
    if (tile === gap) return gap;
    if (settled(place)) return place;
    const free = homesOf(board, tile).filter((home) => !taken.has(home));
    const home = nearest(size, place, free);
    taken.add(home);
    return home;
  });
  if (isSolvable({ ...board, tiles: homes })) return { ...board, tiles: homes };

  // Exchanging the homes of two alike tiles makes it solvable. Late ones undo the least work.
  const twinsOf = (home: number): number[] =>
    placesOf(size).filter((other) => other !== gap && looks[other] === looks[home]);
  const first = Math.max(...placesOf(size).map((home) => twinsOf(home).at(-2) ?? 0));
  const second = at(twinsOf(first), -1);
  const exchanged = homes.with(homes.indexOf(first), second).with(homes.indexOf(second), first);
  return { ...board, tiles: exchanged };
}

function fetchTiles(board: Board, gap: number, wanted: number[], open: Set<number>): Move[] {
  // A position holds the places of the gap and of the wanted tiles, as digits to this base.
  const base = board.tiles.length;
  const weights = wanted.map((_, index) => base ** (index + 1));
  const pack = (places: number[]): number => places.reduceRight((sum, place) => sum * base + place);
  const exits = placesOf(board.size).map((place) =>
    neighbours(board.size, place).filter((other) => open.has(other)),
  );
  const expand: Expand = (position, visit) => {
    const hole = position % base;
    for (const exit of at(exits, hole)) {
      const pushed = weights.find((weight) => Math.floor(position / weight) % base === exit) ?? 0;
      visit(position + (exit - hole) * (1 - pushed));
    }
  };
  const start = pack([gap, ...wanted].map((tile) => board.tiles.indexOf(tile)));
  const goals = [...open]
    .filter((hole) => !wanted.includes(hole))
    .map((hole) => pack([hole, ...wanted]));
  return stepsOf(shortestWay(start, goals, expand)).map(([before, after]) => ({
    from: after % base,
    to: before % base,
  }));
}

/** `gap` belongs in one of the last four places. */
export function solveBySlides(start: Board, gap: number): Move[] {
  let board = withNearHomes(start, gap);
  const open = new Set(placesOf(board.size));
  return stages(board.size).flatMap((places) => {
    const wanted = places.filter((place) => place !== gap);
    const moves = fetchTiles(board, gap, wanted, open);
    board = moves.reduce(applyMove, board);
    for (const place of places) open.delete(place);
    return moves;
  });
}
