import { directionTo, distance, type Point, type Size } from '../base/geometry';
import type { Receiver } from './actions';

const SWIPE_PIXELS = 24;

export function listenToPointer(board: HTMLElement, extent: () => Size, to: Receiver): void {
  const input = 'mouse';
  let anchor: Point | undefined;

  const locate = ({ clientX, clientY }: PointerEvent): Point => {
    const box = board.getBoundingClientRect();
    const { width, height } = extent();
    return {
      x: ((clientX - box.left) / box.width) * width,
      y: ((clientY - box.top) / box.height) * height,
    };
  };

  board.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    anchor = { x: event.clientX, y: event.clientY };
    to({ input, type: 'grab', at: locate(event), withShift: event.shiftKey });
  });

  window.addEventListener('pointermove', (event) => {
    if (!event.isPrimary) return;
    to({ input, type: 'point', at: locate(event) });
    const here = { x: event.clientX, y: event.clientY };
    if (!anchor || distance(anchor, here) < SWIPE_PIXELS) return;
    to({ input, type: 'swipe', direction: directionTo(anchor, here) });
    anchor = here;
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, (event) => {
      if (!anchor || !event.isPrimary) return;
      anchor = undefined;
      to({ input, type: 'drop', at: locate(event) });
    });
  }

  // A long touch would open the editor's cut-and-paste menu over the game.
  board.addEventListener('contextmenu', (event) => event.preventDefault());
}
