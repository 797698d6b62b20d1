import { minus } from '../../base/geometry';
import { placeAt } from '../../base/grid';
import { type Action, TOOL_LETTERS, toolOf } from '../../input/actions';
import { cellsArea } from './layout';
import type { Intent } from './rules';
import { sizeOf, type State } from './rules/state';
import { dragEnd } from './rules/strokes';

/** A gamepad's second button sends the letter with which other games peek. */
const { peek: crossByGamepad, ...USUAL } = TOOL_LETTERS;
const CROSSING = { cross: 'x', crossByGamepad };
export const LETTERS = { ...USUAL, ...CROSSING, readRow: 'e', readColumn: 'n' } as const;

export function markOf(action: Action): 'fill' | 'cross' | undefined {
  return action.type === 'confirm' ? 'fill' : toolOf(action, CROSSING) && 'cross';
}

/** `pointedAt` takes the place of the cursor. */
export function controls(action: Action, state: State, pointedAt?: number): Intent | undefined {
  const { stroke, repeat } = state;
  const mark = markOf(action);
  if (mark) return { type: mark, from: pointedAt };
  switch (action.type) {
    case 'press':
      return { type: 'step', direction: action.direction, from: pointedAt };
    case 'release':
      return repeat && { type: 'stop', direction: action.direction };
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
    case 'point':
    case 'drop': {
      const to = dragEnd(state, minus(action.at, cellsArea(state)));
      if (to === undefined || (action.type === 'point' && to === state.cursor)) return undefined;
      return { type: action.type === 'point' ? 'drag' : 'drop', to };
    }
    default: {
      const type = toolOf(action, USUAL);
      return type && { type };
    }
  }
}
