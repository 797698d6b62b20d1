import { minus } from '../../base/geometry';
import { placeAt } from '../../base/grid';
import { type Action, TOOL_LETTERS, toolOf } from '../../input/actions';
import { cellsArea } from './layout';
import type { Intent } from './rules';
import { sizeOf, type State } from './rules/state';

/** A gamepad's second button sends the letter with which other games peek. */
const { peek: crossByGamepad, ...USUAL } = TOOL_LETTERS;
const PLAYING = { ...USUAL, cross: 'x', crossByGamepad } as const;
export const LETTERS = { ...PLAYING, readRow: 'e', readColumn: 'n' } as const;

export function controls(action: Action, state: State): Intent | undefined {
  const { stroke, repeat } = state;
  switch (action.type) {
    case 'press':
      return { type: 'step', direction: action.direction };
    case 'release':
      return repeat && { type: 'stop', direction: action.direction };
    case 'confirm':
      return { type: 'fill' };
    case 'lift':
      return stroke && 'sinceMs' in stroke ? { type: 'lift' } : undefined;
    case 'grab': {
      const at = minus(action.at, cellsArea(state));
      const isOnCorner = at.x < 0 && at.y < 0 && action.at.x >= 0 && action.at.y >= 0;
      if (isOnCorner) return { type: 'switchPen' };
      if (placeAt(sizeOf(state), at) === undefined) return undefined;
      return {
        type: 'grab',
        at,
        otherPen: Boolean(action.withShift) || Boolean(action.isSecondary),
      };
    }
    case 'drop':
      return stroke && 'from' in stroke
        ? { type: 'drop', at: minus(action.at, cellsArea(state)) }
        : undefined;
    default: {
      const tool = toolOf(action, PLAYING);
      return tool && { type: tool === 'crossByGamepad' ? 'cross' : tool };
    }
  }
}
