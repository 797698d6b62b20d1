import type { Area } from '../../base/area';
import type { Size } from '../../base/geometry';
import { sizeOf, type State } from './rules/state';

/** In cells, as the styles draw the numbers. The corner is at least large enough for a finger. */
const CLUE = { digit: 0.48, gap: 0.36, height: 0.8, edge: 0.25, least: 2.4 };

/** Where the cells lie on the board, whose unit is one cell. The clues are left of them and above. */
export function cellsArea(state: State): Area {
  const [size, { clues }] = [sizeOf(state), state.picture];
  const widths = clues
    .slice(0, size)
    .map((clue) => CLUE.digit * clue.join('').length + CLUE.gap * clue.length);
  const heights = clues.slice(size).map((clue) => CLUE.height * clue.length);
  const room = (lengths: number[]): number =>
    Math.max(CLUE.least, CLUE.edge + Math.max(...lengths));
  return { x: room(widths), y: room(heights), width: size, height: size };
}

export function extentOf(state: State): Size {
  const { x, y, width, height } = cellsArea(state);
  return { width: x + width, height: y + height };
}
