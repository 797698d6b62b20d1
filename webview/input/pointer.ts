import { directionTo, distance, type Point, type Size } from '../base/geometry';
import type { Receiver } from './actions';

const SWIPE_PIXELS = 24;

const RIGHT_BUTTON = 2;

export function listenToPointer(
  board: HTMLElement,
  { extent, takesSecondaryClick }: { extent: () => Size; takesSecondaryClick?: boolean },
  to: Receiver,
): void {
  const input = 'mouse';
  let anchor: Point | undefined;
  let last: Point = { x: 0, y: 0 };
  let isFromBoard = false;

  const locate = ({ clientX, clientY }: PointerEvent): Point => {
    const box = board.getBoundingClientRect();
    const { width, height } = extent();
    return {
      x: ((clientX - box.left) / box.width) * width,
      y: ((clientY - box.top) / box.height) * height,
    };
  };

  board.addEventListener('pointerdown', (event) => {
    const isRight = takesSecondaryClick === true && event.button === RIGHT_BUTTON;
    if ((event.button !== 0 && !isRight) || !event.isPrimary) return;
    [anchor, last] = [{ x: event.clientX, y: event.clientY }, locate(event)];
    // A Mac's secondary click may come as a click with Ctrl.
    const isSecondary = isRight || event.ctrlKey;
    to({ input, type: 'grab', at: last, withShift: event.shiftKey, isSecondary });
  });

  window.addEventListener('pointermove', (event) => {
    if (!event.isPrimary) return;
    to({ input, type: 'point', at: (last = locate(event)) });
    const here = { x: event.clientX, y: event.clientY };
    if (!anchor || distance(anchor, here) < SWIPE_PIXELS) return;
    to({ input, type: 'swipe', direction: directionTo(anchor, here) });
    anchor = here;
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, (event) => {
      if (!anchor || !event.isPrimary) return;
      anchor = undefined;
      // A pointer that is cancelled has no place of its own.
      to({ input, type: 'drop', at: type === 'pointerup' ? locate(event) : last });
    });
  }

  // A long touch would open the editor's cut-and-paste menu over the game. So would a right drag, on
  // Windows wherever it ends.
  const isOnBoard = (event: Event): boolean => event.composedPath().includes(board);
  document.addEventListener('pointerdown', (event) => (isFromBoard = isOnBoard(event)));
  document.addEventListener('contextmenu', (event) => {
    if (isOnBoard(event) || (isFromBoard && event.button === RIGHT_BUTTON)) event.preventDefault();
  });
}
