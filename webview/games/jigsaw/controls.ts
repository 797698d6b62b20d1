import { type Action, TOOL_LETTERS, toolOf } from '../../input/actions';
import type { Intent } from './rules';
import { unitOf } from './rules/cut';
import { pieceAt } from './rules/picking';
import type { State } from './rules/state';
import type { Viewport } from './viewport';

const { peek: lid, ...USUAL } = TOOL_LETTERS;
const PLAYING = { ...USUAL, edges: 'e', gather: 'g' } as const;
export const LETTERS = {
  ...PLAYING,
  ...{ zoomOut: '-', zoomIn: '+', fit: 'f' },
  ...{ lid, lidCorner: 'c', lidSize: 'z' },
} as const;

/** How far a grab may miss a piece, and a drop its place, in pixels. A hand is less exact. */
const SLACK_PIXELS = { mouse: 6, keys: 6, hand: 28 };
/** A drop snaps from this share of a cell, however far the view is zoomed in. */
const REACH = 0.22;

export function controls(
  action: Action,
  state: State,
  view: Pick<Viewport, 'size' | 'scale' | 'onTable' | 'isOnLid' | 'lidToSpare'>,
): Intent | undefined {
  const slack = SLACK_PIXELS[action.input] / view.scale;
  switch (action.type) {
    case 'press':
    case 'release':
      return { type: action.type === 'press' ? 'step' : 'stop', direction: action.direction };
    case 'confirm':
      return { type: 'pick' };
    case 'grab': {
      if (view.isOnLid(state, action.at)) return undefined;
      const at = view.onTable(action.at);
      const piece = pieceAt(state, at, slack);
      // A hand has no other way to pan than by the bare table.
      if (piece === undefined && action.input === 'hand') return { type: 'letGo' };
      return { type: 'grab', piece, at, ...(action.withShift && { adds: true }) };
    }
    case 'drop': {
      const reach = Math.round(Math.max(REACH * unitOf(state.cut), slack));
      return (state.grip ?? state.band) && { type: 'drop', at: view.onTable(action.at), reach };
    }
    default: {
      const type = toolOf(action, PLAYING);
      return type === 'gather'
        ? { type, aspect: view.size.width / view.size.height, lid: view.lidToSpare }
        : type && { type };
    }
  }
}
