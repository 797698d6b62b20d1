import { between, clamp, distance, minus, type Point } from '../../../base/geometry';
import type { Viewport } from '../viewport';

/** A touchpad's pinch comes as a wheel with Ctrl, and doubles the zoom over this many pixels. */
const DOUBLING_PIXELS = 70;
/** A notch of a real wheel counts far more pixels, and zooms by no more than this. */
const LARGEST_STEP = 1.2;
const LINE_PIXELS = 30;

/** The wheel, a touchpad, two fingers and the other mouse buttons, which move the view and leave the game alone. */
export function listenToGestures(
  board: HTMLElement,
  viewport: Viewport,
  listener: { onSecondFinger(): void; onChange(): void },
): void {
  const fingers = new Map<number, Point>();
  const locate = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [x, y] = [-unit * event.deltaX, -unit * event.deltaY];
    const factor = clamp(2 ** (y / DOUBLING_PIXELS), 1 / LARGEST_STEP, LARGEST_STEP);
    if (event.ctrlKey || event.metaKey) viewport.zoom(factor, locate(event));
    else viewport.panBy(event.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y });
    listener.onChange();
  };
  board.addEventListener('wheel', onWheel, { passive: false });

  board.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch' && event.button === 0) return;
    // The middle button would paste, or start to scroll.
    if (event.button !== 0) event.preventDefault();
    fingers.set(event.pointerId, locate(event));
    if (fingers.size === 2) listener.onSecondFinger();
  });
  window.addEventListener('pointermove', (event) => {
    const [from, to] = [fingers.get(event.pointerId), locate(event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (other) {
      const held = viewport.toTable(between(from, other, 0.5));
      viewport.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)));
      viewport.pan(held, between(to, other, 0.5));
    } else if (event.pointerType !== 'touch') viewport.panBy(minus(to, from));
    listener.onChange();
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
}
