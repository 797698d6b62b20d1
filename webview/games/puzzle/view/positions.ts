import { between, clamp, distance, type Point } from '../../../base/geometry';
import { cellOf, placesOf } from '../../../base/grid';
import { applyMove, at, runOf, slideFrom, type Board } from '../rules/board';
import { draggedMoves } from '../rules/drag';
import { statusOf, type Grip, type State } from '../rules/state';

/** Where the tiles are drawn, which during a drag is not where they are. */
export interface TilePositions {
  readonly spots: readonly Point[];
  readonly held: readonly number[];
  readonly gap: number | undefined;
}

/** In tiles. A press that moves less than this lifts nothing. */
const TREMOR = 0.03;

function atRest({ size, tiles, gap }: Board): TilePositions {
  return { spots: placesOf(size).map((tile) => cellOf(size, tiles.indexOf(tile))), held: [], gap };
}

/** The tile goes with the pointer, and those that it would swap with make way. */
function carried(board: Board, grip: Grip, pointer: Point): TilePositions {
  const { size, tiles } = board;
  const rest = atRest(draggedMoves(board, grip, pointer).reduce(applyMove, board));
  const [tile, from] = [at(tiles, grip.place), cellOf(size, grip.place)];
  const spots = rest.spots.with(tile, {
    x: clamp(from.x + pointer.x - grip.at.x, 0, size - 1),
    y: clamp(from.y + pointer.y - grip.at.y, 0, size - 1),
  });
  return { ...rest, spots, held: [tile] };
}

/** The run goes with the pointer, but only along its track. */
function pushed(board: Board, grip: Grip, pointer: Point): TilePositions {
  const { size, tiles } = board;
  const rest = atRest(board);
  const slide = slideFrom(board, grip.place);
  if (!slide) return rest;
  const [from, to] = [cellOf(size, slide.from), cellOf(size, slide.to)];
  const along =
    (pointer.x - grip.at.x) * (to.x - from.x) + (pointer.y - grip.at.y) * (to.y - from.y);
  const fraction = clamp(along / distance(from, to), 0, 1);
  const run = runOf(size, slide);
  const held = run.slice(0, -1).map((place) => at(tiles, place));
  const spots = rest.spots.map((spot, tile) =>
    held.includes(tile)
      ? between(spot, cellOf(size, at(run, held.indexOf(tile) + 1)), fraction)
      : spot,
  );
  return { ...rest, spots, held };
}

export function positionsOf(state: State, pointer: Point | undefined): TilePositions {
  const { board, grip } = state;
  const status = statusOf(state);
  if (status === 'preview') return atRest({ ...board, tiles: placesOf(board.size) });
  if (status !== 'solving' || !grip || !pointer) return atRest(board);
  if (distance(grip.at, pointer) < TREMOR) return atRest(board);
  return board.gap === undefined ? carried(board, grip, pointer) : pushed(board, grip, pointer);
}
