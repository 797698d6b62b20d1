import { FrameCanvas } from '../frameCanvas';

/** A finger at arm's length is still some pixels wide in a picture this long. */
const LONG_SIDE = 320;

/** Shrinks camera frames to the size at which the hand is followed. */
export class Thumbnails extends FrameCanvas {
  constructor() {
    super(LONG_SIDE);
  }

  of(frame: VideoFrame): ImageData {
    this.fit({ width: frame.displayWidth, height: frame.displayHeight });
    const { width, height } = this.canvas;
    this.context.drawImage(frame, 0, 0, width, height);
    return this.context.getImageData(0, 0, width, height);
  }
}
