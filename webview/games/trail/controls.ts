import type { Action } from '../../input/actions';
import type { Intent, Snake } from './rules';

export function controls(action: Action, { glide }: Snake): Intent | undefined {
  switch (action.type) {
    case 'press':
      return { type: 'steer', direction: action.direction, down: true };
    case 'release':
      return glide?.held.includes(action.direction)
        ? { type: 'steer', direction: action.direction, down: false }
        : undefined;
    case 'point':
      if (glide) return undefined;
      return { type: action.input === 'hand' ? 'finger' : 'mouse', at: action.at };
    case 'grab':
      return glide || action.input === 'hand' ? undefined : { type: 'touch', at: action.at };
    default:
      return undefined;
  }
}
