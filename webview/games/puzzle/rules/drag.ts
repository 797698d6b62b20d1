import { clamp, directionTo, distance, type Point } from '../../../base/geometry';
import { cellOf, placeAt } from '../../../base/grid';
import { slideFrom, swapOf, type Board, type Move } from './board';
import type { Grip } from './state';

/** In tiles. A click that slips less than this, even over an edge, is still a click. */
const SLIP = 0.2;

export function isClick({ size }: Board, grip: Grip, at: Point): boolean {
  return placeAt(size, at) === grip.place || distance(grip.at, at) < SLIP;
}

export function draggedMove(board: Board, grip: Grip, at: Point): Move | undefined {
  if (isClick(board, grip, at)) return undefined;
  const { size } = board;
  if (board.gap !== undefined) {
    const slide = slideFrom(board, grip.place);
    const way = slide && directionTo(cellOf(size, slide.from), cellOf(size, slide.to));
    return way === directionTo(grip.at, at) ? slide : undefined;
  }
  // A quick drag towards the rim often ends beyond it.
  const to = placeAt(size, { x: clamp(at.x, 0, size - 1), y: clamp(at.y, 0, size - 1) });
  return to === undefined ? undefined : swapOf(board, grip.place, to);
}
