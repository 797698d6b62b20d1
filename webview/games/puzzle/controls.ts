import type { Action } from '../../input/actions';
import type { Intent } from './rules';
import { statusOf, type State } from './rules/state';

export const LETTERS = { undo: 'u', redo: 'y', hint: 't', peek: 'v', numbers: 'n' } as const;

export const COMMANDS = ['undo', 'redo', 'hint', 'peek'] as const;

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
    case 'letter': {
      const type = COMMANDS.find((command) => LETTERS[command] === action.letter);
      return type && { type };
    }
    default:
      return undefined;
  }
}
