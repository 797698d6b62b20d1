import { DEFAULT_REACH } from '../../../src/common/settings';
import { cropFor, onBoard } from '../../../webview/hand/view/crop';
import type { Point } from '../../../webview/base/geometry';
import { BOARD_CELLS } from '../paths';

export const FRAME = { width: 640, height: 480 };
export const FRAME_MS = 1000 / 30;

const BOARD = cropFor(FRAME, DEFAULT_REACH, 1);

/** From fractions of the camera's own picture to Snake cells. */
export function toCells({ x, y }: Point): Point {
  return onBoard({ x: 1 - x, y }, BOARD, { width: BOARD_CELLS, height: BOARD_CELLS });
}

/** From Snake cells to pixels of the camera's own picture. */
export function toPixels({ x, y }: Point): Point {
  return {
    x: (1 - BOARD.left - (x / BOARD_CELLS) * (BOARD.right - BOARD.left)) * FRAME.width,
    y: (BOARD.top + (y / BOARD_CELLS) * (BOARD.bottom - BOARD.top)) * FRAME.height,
  };
}

/** Whether a point in Snake cells is within the default reach, which is wider than the board. */
export function isInReach(cell: Point): boolean {
  const { x, y } = toPixels(cell);
  const [across, down] = [1 - x / FRAME.width, y / FRAME.height];
  const { left, top, right, bottom } = DEFAULT_REACH;
  return across >= left && across <= right && down >= top && down <= bottom;
}
