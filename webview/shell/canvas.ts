import { element } from './dom';
import type { Size } from './geometry';

/** A canvas that covers the board, pixel for pixel, and is drawn on in the board's own units. */
export class BoardCanvas {
  private readonly canvas = element('canvas', { class: 'layer', 'aria-hidden': 'true' });
  private readonly context = context2d(this.canvas);

  constructor(board: HTMLElement) {
    board.append(this.canvas);
  }

  /** Clears the canvas. `pixel` is the width of one device pixel in board units. */
  begin(extent: Size): { context: CanvasRenderingContext2D; pixel: number } {
    const { canvas, context } = this;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    context.reset();
    context.scale(width / extent.width, height / extent.height);
    return { context, pixel: extent.width / width };
  }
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
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}
