import type { Signal } from '../../input/signals';
import type { Intent, Snake } from './rules';

export function controls(signal: Signal, { glide }: Snake): Intent | undefined {
  switch (signal.type) {
    case 'press':
      return { type: 'steer', direction: signal.direction, down: true };
    case 'release':
      return glide?.held.includes(signal.direction)
        ? { type: 'steer', direction: signal.direction, down: false }
        : undefined;
    case 'point':
      if (glide) return undefined;
      return { type: signal.input === 'hand' ? 'finger' : 'mouse', at: signal.at };
    case 'grab':
      return glide || signal.input === 'hand' ? undefined : { type: 'touch', at: signal.at };
    default:
      return undefined;
  }
}
