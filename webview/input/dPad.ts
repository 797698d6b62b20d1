import type { Direction } from '../base/geometry';

type Pad = Pick<Gamepad, 'mapping' | 'axes'> & {
  readonly buttons: readonly { pressed: boolean }[];
};

const STANDARD_BUTTONS: readonly (readonly [number, Direction])[] = [
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
/** On Windows and macOS one axis goes from −1 to 1 in eight steps, clockwise from up, and rests above 1. */
const HAT_AXIS = 9;
const HAT_STEPS: readonly (readonly Direction[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['right', 'down'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['left', 'up'],
];

/** Reads one gamepad's D-pad. Without the standard mapping it is not buttons but axes. */
export class DPad {
  private hasHat = false;
  /** On Linux the last two axes are the D-pad, unless they prove to be a stick or a trigger. */
  private lastPair: 'unknown' | 'dPad' | 'analogue' = 'unknown';

  read({ mapping, axes, buttons }: Pad): readonly Direction[] {
    if (mapping === 'standard')
      return STANDARD_BUTTONS.flatMap(([button, way]) => (buttons[button]?.pressed ? way : []));
    const hat = axes[HAT_AXIS] ?? 0;
    const step = 3.5 * (hat + 1);
    // An axis that has not reported yet is 0, which is between two steps.
    const isAtStep = Math.abs(step - Math.round(step)) < 0.1;
    this.hasHat ||= hat > 1.1 || (axes.length === HAT_AXIS + 1 && isAtStep && Math.abs(hat) < 1);
    if (this.hasHat) return (isAtStep && HAT_STEPS[Math.round(step)]) || [];

    const [x = 0, y = 0] = axes.slice(2).slice(-2);
    if (!Number.isInteger(x) || !Number.isInteger(y)) this.lastPair = 'analogue';
    else if (this.lastPair === 'unknown' && x === 0 && y === 0) this.lastPair = 'dPad';
    if (this.lastPair !== 'dPad') return [];
    const ways = { left: x < 0, right: x > 0, up: y < 0, down: y > 0 };
    return (Object.keys(ways) as Direction[]).filter((way) => ways[way]);
  }
}
