import { WANTED_FORMAT } from '../../common/cameraFeed';

export interface VideoFormat {
  readonly width: number;
  readonly height: number;
  readonly rate: number;
}

/** A slow mode costs most, then a coarse or upright one; a large one only takes scaling down. */
function cost({ width, height, rate }: VideoFormat): number {
  const tooSlow = Math.max(0, WANTED_FORMAT.rate - rate);
  const tooFast = Math.max(0, rate - WANTED_FORMAT.rate);
  const octaves = Math.log2(width / WANTED_FORMAT.width);
  const upright = height >= width ? 3 : 0;
  const flatter = Math.abs(height - WANTED_FORMAT.height) / 10_000;
  return tooSlow / 3 + tooFast / 20 + (octaves < 0 ? -3 * octaves : octaves) + upright + flatter;
}

export function chooseFormat(modes: readonly VideoFormat[]): VideoFormat | undefined {
  return modes.toSorted((a, b) => cost(a) - cost(b))[0];
}

export function formatOptions({ width, height, rate }: VideoFormat): string[] {
  return ['-video_size', `${width}x${height}`, '-framerate', `${rate}`];
}
