import { clamp } from '../../base/geometry';
import { gainFor, lightOf } from '../flow/light';
import type { Pixels } from '../flow/pyramid';
import { pixelAt } from '../flow/thumbnail';
import { fromRegion, type Region } from '../region';

/** A dim view is brightened until its highlights are about here. */
const WELL_LIT = 0.9;
/** Brightening a frame by more brings out its noise, so this share of its width is averaged. */
const NOISY = { gain: 2.4, averaged: 1 / 128 };
/** In the frame's pixels, between the samples that make one pixel of the view. */
const SAMPLE_GAP = 1.7;
const MOST_SAMPLES = 3;

/** Where a pixel of the view is sampled along each side, around its place in the frame. */
function samplesAcross(frame: Pixels, covered: number): number[] {
  const isNoisy = gainFor(lightOf(frame).highlight, WELL_LIT) > NOISY.gain;
  const spread = Math.max(covered, isNoisy ? NOISY.averaged * frame.width : 0);
  const length = clamp(Math.round(spread / SAMPLE_GAP), 1, MOST_SAMPLES);
  return Array.from({ length }, (_, at) => ((at + 0.5) / length - 0.5) * spread - 0.5);
}

/** What a model is shown of a frame: the region, upright, `side` pixels wide and black past the edge. */
export function viewOf(frame: Pixels, region: Region, side: number): Pixels {
  const { width, height } = frame;
  const source = new Int32Array(frame.data.buffer);
  const samples = samplesAcross(frame, region.side / side);
  const first = fromRegion(region, { x: 0.5 / side, y: 0.5 / side });
  const next = fromRegion(region, { x: 1.5 / side, y: 0.5 / side });
  const [dx, dy] = [next.x - first.x, next.y - first.y];
  const sums = new Uint16Array(4 * side * side);
  for (let at = 0; at < side * side; at++) {
    const column = at % side;
    const row = (at - column) / side;
    const x = first.x + column * dx - row * dy;
    const y = first.y + column * dy + row * dx;
    if (x < 0 || y < 0 || x > width || y > height) continue;
    // Red and blue are summed in the two halves of one number.
    let outer = 0;
    let green = 0;
    for (const down of samples) {
      const top = clamp(256 * (y + down), 0, 256 * (height - 1) - 1);
      for (const across of samples) {
        const left = clamp(256 * (x + across), 0, 256 * (width - 1) - 1);
        const colour = pixelAt(source, width, left, top);
        outer += colour & 0xff00ff;
        green += (colour >> 8) & 255;
      }
    }
    sums[4 * at] = outer & 0xffff;
    sums[4 * at + 1] = green;
    sums[4 * at + 2] = outer >> 16;
  }
  const count = samples.length ** 2;
  return scaled(
    sums,
    side,
    gainFor(lightOf(scaled(sums, side, 1 / count)).highlight, WELL_LIT) / count,
  );
}

function scaled(sums: Uint16Array, side: number, factor: number): Pixels {
  const data = new Uint8ClampedArray(sums.length);
  for (let at = 0; at < data.length; at++) data[at] = at % 4 === 3 ? 255 : (sums[at] ?? 0) * factor;
  return { width: side, height: side, data };
}
