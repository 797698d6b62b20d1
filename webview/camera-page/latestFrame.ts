import { LONGEST_SIDE, RateLimit } from '../../src/common/cameraFeed';
import { FrameCanvas } from '../hand/frameCanvas';
import { FramePixels } from '../hand/framePixels';
import { context2d } from '../base/canvas';
import { element } from '../base/dom';

const JPEG_QUALITY = 0.7;
/** The preview only shows that the camera works, and must not slow the game down. */
const PREVIEW_GAP_MS = 250;

export class LatestFrame {
  readonly canvas = element('canvas', { 'aria-hidden': 'true' });
  private readonly preview = context2d(this.canvas, { alpha: false });
  private readonly previewRate = new RateLimit(PREVIEW_GAP_MS);
  private readonly pixels = new FramePixels();
  private readonly whole = new FrameCanvas();
  private readonly small = context2d(element('canvas'), { alpha: false, willReadFrequently: true });

  async take(frame: VideoFrame): Promise<void> {
    const pixels = await this.pixels.of(frame);
    this.whole.fit(pixels).context.putImageData(pixels, 0, 0);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(pixels.width, pixels.height));
    const [width, height] = [Math.round(pixels.width * scale), Math.round(pixels.height * scale)];
    const draw = (context: CanvasRenderingContext2D, source: CanvasImageSource): void => {
      const { canvas } = context;
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      context.drawImage(source, 0, 0, width, height);
    };
    draw(this.small, this.whole.canvas);
    if (this.previewRate.admits(performance.now())) draw(this.preview, this.small.canvas);
  }

  /** As base64. Not `toBlob`, which waits for idle time, and a hidden tab is given little. */
  encode(): string {
    const url = this.small.canvas.toDataURL('image/jpeg', JPEG_QUALITY);
    return url.slice(url.indexOf(',') + 1);
  }

  clear(): void {
    for (const context of [this.preview, this.small, this.whole.context]) context.reset();
  }
}
