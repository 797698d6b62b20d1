import { LONGEST_SIDE } from '../../src/protocol/cameraFeed';
import { element } from '../shell/dom';

const JPEG_QUALITY = 0.7;

/** The newest frame: shown as the preview, and encoded from there. */
export class Picture {
  readonly canvas = element('canvas', { 'aria-hidden': 'true' });
  private readonly context = this.canvas.getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  });

  draw(frame: VideoFrame): void {
    const { canvas } = this;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(frame.displayWidth, frame.displayHeight));
    const width = Math.round(frame.displayWidth * scale);
    const height = Math.round(frame.displayHeight * scale);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.context?.drawImage(frame, 0, 0, width, height);
  }

  /** As base64. Not `toBlob`, which waits for idle time, and a hidden tab is given little. */
  encode(): string {
    const url = this.canvas.toDataURL('image/jpeg', JPEG_QUALITY);
    return url.slice(url.indexOf(',') + 1);
  }

  clear(): void {
    this.context?.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }
}
