import { type Direction, DIRECTIONS, directionTo } from '../base/geometry';
import type { Action, Receiver } from './actions';

const input = 'keys';

/** By their numbers in the standard mapping. */
const PAD: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
const BUTTONS: readonly (readonly [number, Action])[] = [
  [0, { input, type: 'confirm' }],
  [1, { input, type: 'letter', letter: 'v' }],
  [2, { input, type: 'letter', letter: 'u' }],
  [3, { input, type: 'letter', letter: 't' }],
  [4, { input, type: 'letter', letter: '-' }],
  [5, { input, type: 'letter', letter: '+' }],
  [6, { input, type: 'letter', letter: 'e' }],
  [7, { input, type: 'letter', letter: 'g' }],
  [8, { input, type: 'restart' }],
  [9, { input, type: 'pause' }],
];

/** A stick has to lean further to steer than to keep steering, so it does not chatter. */
const LEAN = { toPress: 0.6, toHold: 0.4 };

/** A gamepad sends no events, so it is polled: but only while one is there and the page has focus. */
export function listenToGamepad(to: Receiver): void {
  let held = new Set<number>();
  let polling = false;

  const isDown = (pad: Gamepad, button: number): boolean => {
    if (pad.buttons[button]?.pressed) return true;
    const [x = 0, y = 0] = pad.axes;
    const leaning = Math.hypot(x, y) >= (held.has(button) ? LEAN.toHold : LEAN.toPress);
    return leaning && PAD[directionTo({ x: 0, y: 0 }, { x, y })] === button;
  };

  const poll = (): void => {
    const pads = document.hasFocus() ? connectedPads() : [];
    const numbers = [...Object.values(PAD), ...BUTTONS.map(([button]) => button)];
    const before = held;
    held = new Set(numbers.filter((button) => pads.some((pad) => isDown(pad, button))));
    for (const direction of DIRECTIONS) {
      const down = held.has(PAD[direction]);
      if (down === before.has(PAD[direction])) continue;
      to({ input, type: down ? 'press' : 'release', direction });
    }
    for (const [button, meaning] of BUTTONS) {
      if (held.has(button) && !before.has(button)) to(meaning);
    }
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };

  for (const type of ['gamepadconnected', 'focus']) {
    window.addEventListener(type, () => {
      if (!polling) poll();
    });
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An editor may deny its panels the gamepad.
    return [];
  }
}
