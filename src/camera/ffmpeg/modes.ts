import { WANTED_MODE } from '../../common/cameraFeed';

export interface Mode {
  readonly width: number;
  readonly height: number;
  readonly rate: number;
}

/** A slow mode costs most, then a coarse or upright one; a large one only takes scaling down. */
function cost({ width, height, rate }: Mode): number {
  const tooSlow = Math.max(0, WANTED_MODE.rate - rate);
  const tooFast = Math.max(0, rate - WANTED_MODE.rate);
  const octaves = Math.log2(width / WANTED_MODE.width);
  const upright = height >= width ? 3 : 0;
  const flatter = Math.abs(height - WANTED_MODE.height) / 10_000;
  return tooSlow / 3 + tooFast / 20 + (octaves < 0 ? -3 * octaves : octaves) + upright + flatter;
}

export function chooseMode(modes: readonly Mode[]): Mode | undefined {
  return modes.toSorted((a, b) => cost(a) - cost(b))[0];
}

export function modeOptions({ width, height, rate }: Mode): string[] {
  return ['-video_size', `${width}x${height}`, '-framerate', `${rate}`];
}
