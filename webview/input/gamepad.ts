import { type Direction, DIRECTIONS, directionTo } from '../base/geometry';
import type { Action, Receiver } from './actions';
import { DPad } from './dPad';

const input = 'keys';

/** By their numbers in the standard mapping. */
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
  let held = new Set<Direction | number>();
  let polling = false;
  const dPads = new Map<string, DPad>();

  const heldOn = (pad: Gamepad): (Direction | number)[] => {
    const dPad = dPads.get(pad.id) ?? new DPad();
    dPads.set(pad.id, dPad);
    const [x = 0, y = 0] = pad.axes;
    const lean = directionTo({ x: 0, y: 0 }, { x, y });
    const isLeaning = Math.hypot(x, y) >= (held.has(lean) ? LEAN.toHold : LEAN.toPress);
    const pressed = pad.buttons.flatMap((button, number) => (button.pressed ? number : []));
    return [...dPad.read(pad), ...(isLeaning ? [lean] : []), ...pressed];
  };

  const poll = (): void => {
    const pads = document.hasFocus() ? connectedPads() : [];
    const before = held;
    held = new Set(pads.flatMap(heldOn));
    for (const direction of DIRECTIONS) {
      const down = held.has(direction);
      if (down !== before.has(direction))
        to({ input, type: down ? 'press' : 'release', direction });
    }
    for (const [button, meaning] of BUTTONS) {
      if (held.has(button) !== before.has(button))
        to(held.has(button) ? meaning : { input, type: 'lift' });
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
