import { FrameCanvas } from './frameCanvas';

const RGBA = { format: 'RGBA' } as const;

/** Safari copies a frame only in the frame's own format. */
function canCopyAsRgba(): boolean {
  const shape = { format: 'I420', codedWidth: 2, codedHeight: 2, timestamp: 0 } as const;
  const frame = new VideoFrame(new Uint8Array(6), shape);
  try {
    return frame.allocationSize(RGBA) === 16;
  } catch {
    return false;
  } finally {
    frame.close();
  }
}

/** Reads a frame's pixels once, for the tracker and the picture. Drawing it costs four times as much. */
export class FramePixels {
  private canCopy: boolean | undefined;
  private pixels: ImageData | undefined;
  private canvas: FrameCanvas | undefined;

  /** The result is overwritten by the next frame's. */
  async of(frame: VideoFrame): Promise<ImageData> {
    const { displayWidth: width, displayHeight: height, visibleRect, format } = frame;
    const isPlain =
      format !== null && visibleRect?.width === width && visibleRect.height === height;
    if (!isPlain || !(this.canCopy ??= canCopyAsRgba())) {
      const { context } = (this.canvas ??= new FrameCanvas()).fit({ width, height });
      context.drawImage(frame, 0, 0);
      return context.getImageData(0, 0, width, height);
    }
    if (this.pixels?.width !== width || this.pixels.height !== height) {
      this.pixels = new ImageData(width, height);
    }
    await frame.copyTo(this.pixels.data, RGBA);
    return this.pixels;
  }
}
