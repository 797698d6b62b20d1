import type { Size } from '../shell/geometry';

/** A canvas whose pixels will be read, so it is kept off the graphics processor. */
export class FrameCanvas {
  readonly canvas = new OffscreenCanvas(1, 1);
  readonly context: OffscreenCanvasRenderingContext2D;

  constructor(private readonly longSide: number) {
    const context = this.canvas.getContext('2d', { alpha: false, willReadFrequently: true });
    if (!context) throw new Error('The editor gave no drawing context.');
    this.context = context;
    this.fit(this.canvas);
  }

  /** Takes a picture's proportions, and returns the scale at which the picture fills it. */
  fit(picture: Size): number {
    const { canvas } = this;
    const scale = this.longSide / Math.max(picture.width, picture.height);
    const width = Math.round(picture.width * scale);
    const height = Math.round(picture.height * scale);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    return scale;
  }
}
