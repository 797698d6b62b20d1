import type { Panel } from './panel';

/** The standard layout. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
type Button = keyof typeof BUTTONS;

declare global {
  /** Each change resolves once the page has polled it. */
  function changeGamepad(change: { button?: number; pressed?: boolean; axes?: number[] }): unknown;
}

function install(): void {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  let axes = [0, 0, 0, 0];
  let polled = () => {};
  const state = () => ({
    ...{ id: 'Virtual Gamepad', index: 0, connected: true, mapping: 'standard' },
    ...structuredClone({ buttons, axes, timestamp: performance.now() }),
  });
  navigator.getGamepads = () => {
    polled();
    return [state() as unknown as Gamepad];
  };
  globalThis.changeGamepad = (change) => {
    const { button, pressed = false } = change;
    if (button !== undefined) buttons[button] = { pressed, value: Number(pressed) };
    axes = change.axes ?? axes;
    return new Promise<void>((resolve) => (polled = resolve));
  };
  dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: state() }));
}

/** Connects a gamepad to a panel's page. */
export async function connectGamepad({ frame }: Panel) {
  const change = async (to: Parameters<typeof changeGamepad>[0]) => {
    await frame.evaluate((to) => changeGamepad(to), to);
  };
  await frame.evaluate(install);
  await change({});
  const hold = (name: Button) => change({ button: BUTTONS[name], pressed: true });
  const release = (name: Button) => change({ button: BUTTONS[name], pressed: false });
  return {
    hold,
    release,
    press: (name: Button) => hold(name).then(() => release(name)),
    /** The left stick, from -1 to 1 on each axis. */
    tilt: (x: number, y: number) => change({ axes: [x, y, 0, 0] }),
  };
}
