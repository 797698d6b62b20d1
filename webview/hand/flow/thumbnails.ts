import type { Size } from '../../shell/geometry';

/** A finger at arm's length is still some pixels wide in a picture this long. */
const LONG_SIDE = 320;

/** Shrinks camera frames to the size at which the hand is followed. */
export class Thumbnails {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private readonly context = this.canvas.getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  });

  of(frame: VideoFrame): ImageData {
    if (!this.context) throw new Error('No 2D canvas is available.');
    const { width, height } = sizeFor(frame);
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.context.drawImage(frame, 0, 0, width, height);
    return this.context.getImageData(0, 0, width, height);
  }
}

function sizeFor({ displayWidth, displayHeight }: VideoFrame): Size {
  const scale = LONG_SIDE / Math.max(displayWidth, displayHeight);
  return { width: Math.ceil(displayWidth * scale), height: Math.ceil(displayHeight * scale) };
}
