import { clamp, directionTo, distance, type Point } from '../../../base/geometry';
import { cellOf, centreOf, placeAt } from '../../../base/grid';
import { slideFrom, type Board, type Move } from './board';
import type { Grip } from './state';

/** In tiles. A click that slips less than this, even over an edge, is still a click. */
const SLIP = 0.2;

export function isClick({ size }: Board, grip: Grip, at: Point): boolean {
  return placeAt(size, at) === grip.place || distance(grip.at, at) < SLIP;
}

export function draggedMoves(board: Board, grip: Grip, at: Point): Move[] {
  if (isClick(board, grip, at)) return [];
  const { size } = board;
  if (board.gap !== undefined) {
    const slide = slideFrom(board, grip.place);
    const way = slide && directionTo(cellOf(size, slide.from), cellOf(size, slide.to));
    return slide && way === directionTo(grip.at, at) ? [slide] : [];
  }
  // A quick drag towards the rim often ends beyond it.
  const to = placeAt(size, { x: clamp(at.x, 0, size - 1), y: clamp(at.y, 0, size - 1) });
  return to === undefined ? [] : walk(size, grip, to, at);
}

/** A shortest way of swaps, through the places that lie nearest the line of the drag. */
function walk(size: number, grip: Grip, to: number, at: Point): Move[] {
  const offLine = (place: number): number => {
    const { x, y } = centreOf(size, place);
    return Math.abs((x - grip.at.x) * (at.y - grip.at.y) - (y - grip.at.y) * (at.x - grip.at.x));
  };
  const moves: Move[] = [];
  for (let from = grip.place; from !== to;) {
    const [here, goal] = [cellOf(size, from), cellOf(size, to)];
    const steps = [Math.sign(goal.x - here.x), size * Math.sign(goal.y - here.y)].filter(Boolean);
    const [next = to] = steps.map((step) => from + step).sort((a, b) => offLine(a) - offLine(b));
    moves.push({ from, to: next });
    from = next;
  }
  return moves;
}
