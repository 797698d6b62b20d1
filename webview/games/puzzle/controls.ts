import { type Action, TOOL_LETTERS, toolOf } from '../../input/actions';
import type { Intent } from './rules';
import { statusOf, type State } from './rules/state';

export const LETTERS = { ...TOOL_LETTERS, numbers: 'n' } as const;

export function controls(action: Action, state: State): Intent | undefined {
  if (statusOf(state) !== 'solving') return undefined;
  switch (action.type) {
    case 'press':
      return { type: 'step', direction: action.direction };
    case 'confirm':
      return { type: 'pick', place: state.cursor };
    case 'cancel':
      return state.peeking ? { type: 'peek' } : undefined;
    case 'grab':
    case 'drop':
      return { type: action.type, at: action.at };
    default: {
      const type = toolOf(action, TOOL_LETTERS);
      return type && { type };
    }
  }
}
