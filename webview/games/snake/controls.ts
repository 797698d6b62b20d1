import type { Action } from '../../input/actions';
import type { SnakeIntent } from './rules/state';

export function snakeControls(action: Action): SnakeIntent | undefined {
  if (action.type === 'press' || action.type === 'swipe') return { turn: action.direction };
  return action.type === 'point' && action.input === 'hand' ? { follow: action.at } : undefined;
}
