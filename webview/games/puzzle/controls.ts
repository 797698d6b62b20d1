import type { Signal } from '../../input/signals';
import type { Intent } from './rules';
import { statusOf, type State } from './rules/state';

export const LETTERS = { undo: 'u', redo: 'y', hint: 't', peek: 'v', numbers: 'n' } as const;

export const COMMANDS = ['undo', 'redo', 'hint', 'peek'] as const;

export function controls(signal: Signal, state: State): Intent | undefined {
  if (statusOf(state) !== 'solving') return undefined;
  switch (signal.type) {
    case 'press':
      return { type: 'step', direction: signal.direction };
    case 'confirm':
      return { type: 'pick', place: state.cursor };
    case 'cancel':
      return state.peeking ? { type: 'peek' } : undefined;
    case 'grab':
    case 'drop':
      return { type: signal.type, at: signal.at };
    case 'letter': {
      const type = COMMANDS.find((command) => LETTERS[command] === signal.letter);
      return type && { type };
    }
    default:
      return undefined;
  }
}
