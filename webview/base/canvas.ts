import type { Area } from './area';
import { element, setHidden } from './dom';
import { clamp, type Point, type Size } from './geometry';

/**
 * In device pixels. A canvas that is smaller than the board grows and moves in such steps, and so
 * seldom: moving it costs the browser more than drawing it.
 */
const STEP = 64;

/** A canvas on the board, pixel for pixel, which is drawn on in the board's own units. */
export class BoardCanvas {
  private readonly canvas = element('canvas', { class: 'layer', 'aria-hidden': 'true' });
  private readonly context = context2d(this.canvas);

  private shown = '';

  constructor(private readonly board: HTMLElement) {
    board.append(this.canvas);
  }

  /** False if it already shows what follows from these facts, at the board's present size. */
  isStale(...facts: unknown[]): boolean {
    const before = this.shown;
    this.shown = JSON.stringify([facts, this.board.clientWidth, devicePixelRatio]);
    return this.shown !== before;
  }

  hide(): void {
    this.shown = '';
    setHidden(this.canvas, true);
  }

  /**
   * Clears the canvas. `pixel` is the width of one device pixel in board units. With an `area` the
   * canvas covers little more than that: a browser redraws all that lies under a changed canvas.
   */
  begin(extent: Size, area?: Area): { context: CanvasRenderingContext2D; pixel: number } {
    const { board, canvas, context } = this;
    setHidden(canvas, false);
    const whole = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
    const [across, down] = [whole(board.clientWidth), whole(board.clientHeight)];
    const scale = { x: across / extent.width, y: down / extent.height };
    const [left, width] = area
      ? cover(area.x * scale.x, area.width * scale.x, across)
      : [0, across];
    const [top, height] = area ? cover(area.y * scale.y, area.height * scale.y, down) : [0, down];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (area) {
      const css = (pixels: number): string => `${pixels / devicePixelRatio}px`;
      const translate = `${css(left)} ${css(top)}`;
      Object.assign(canvas.style, { width: css(width), height: css(height), translate });
    }
    context.reset();
    context.setTransform(scale.x, 0, 0, scale.y, -left, -top);
    return { context, pixel: 1 / scale.x };
  }
}

/** The start and length, in whole pixels within a side of the board, that cover a stretch of it. */
function cover(from: number, length: number, side: number): [number, number] {
  const covered = Math.min(side, (Math.ceil(length / STEP) + 1) * STEP);
  return [clamp(STEP * Math.floor(from / STEP), 0, side - covered), covered];
}

export function context2d(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('The editor gave no drawing context.');
  return context;
}

export function fillCircle(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  colour: string | CanvasGradient,
): void {
  context.fillStyle = colour;
  context.fill(circle({ x, y }, radius));
}

export function stroke(
  context: CanvasRenderingContext2D,
  shape: Path2D | string,
  colour: string,
  width: number,
): void {
  context.lineCap = context.lineJoin = 'round';
  [context.strokeStyle, context.lineWidth] = [colour, width];
  context.stroke(typeof shape === 'string' ? new Path2D(shape) : shape);
}

export function circle({ x, y }: Point, radius: number, from = 0, to = 2 * Math.PI): Path2D {
  const shape = new Path2D();
  shape.arc(x, y, radius, from, to);
  return shape;
}
