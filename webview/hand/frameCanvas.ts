import type { Size } from '../base/geometry';

/** A canvas whose pixels will be read, so it is kept off the graphics processor. */
export class FrameCanvas {
  readonly canvas = new OffscreenCanvas(1, 1);
  readonly context: OffscreenCanvasRenderingContext2D;

  constructor() {
    const context = this.canvas.getContext('2d', { alpha: false, willReadFrequently: true });
    if (!context) throw new Error('The editor gave no drawing context.');
    this.context = context;
  }

  fit({ width, height }: Size): this {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    return this;
  }
}
