import { between, distance, type Point } from '../../../base/geometry';
import type { Viewport } from '../viewport';

/** The zoom doubles over this many pixels of a wheel. A touchpad's pinch sends far smaller ones. */
const DOUBLING = { wheel: 300, pinch: 70 };
const LINE_PIXELS = 30;

/** The wheel and two fingers, which move the view and leave the game alone. */
export function listenToZoom(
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
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    viewport.zoom(2 ** (-pixels / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel']), locate(event));
    listener.onChange();
  };
  board.addEventListener('wheel', onWheel, { passive: false });

  board.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch') return;
    fingers.set(event.pointerId, locate(event));
    if (fingers.size === 2) listener.onSecondFinger();
  });
  board.addEventListener('pointermove', (event) => {
    const [from, to] = [fingers.get(event.pointerId), locate(event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (!other) return;
    const held = viewport.toTable(between(from, other, 0.5));
    viewport.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)));
    viewport.pan(held, between(to, other, 0.5));
    listener.onChange();
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
}
