import type { Signal } from '../../input/signals';
import type { SnakeIntent } from './rules/state';

export function snakeControls(signal: Signal): SnakeIntent | undefined {
  if (signal.type === 'press' || signal.type === 'swipe') return { turn: signal.direction };
  return signal.type === 'point' && signal.input === 'hand' ? { follow: signal.at } : undefined;
}
