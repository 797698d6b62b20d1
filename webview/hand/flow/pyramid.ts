import type { Size } from '../../shell/geometry';

/** A picture as pairs of numbers: brightness, and the redness that sets skin off from most things. */
export interface Layer extends Size {
  readonly values: Int16Array;
}

/** A picture at full, half and quarter size. */
export type Pyramid = readonly [Layer, Layer, Layer];

export const CHANNELS = 2;
const REDNESS_WEIGHT = 2;

export interface Pixels extends Size {
  /** RGBA. */
  readonly data: ArrayLike<number>;
}

function halve(from: Layer): Layer {
  const width = Math.floor(from.width / 2);
  const height = Math.floor(from.height / 2);
  const values = new Int16Array(width * height * CHANNELS);
  const source = from.values;
  const row = from.width * CHANNELS;
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = 2 * (y * row + x * CHANNELS);
      for (let at = first; at < first + CHANNELS; at++) {
        const upper = (source[at] ?? 0) + (source[at + CHANNELS] ?? 0);
        const lower = (source[at + row] ?? 0) + (source[at + row + CHANNELS] ?? 0);
        values[out++] = (upper + lower) >> 2;
      }
    }
  }
  return { width, height, values };
}

export function buildPyramid({ width, height, data }: Pixels): Pyramid {
  const values = new Int16Array(width * height * CHANNELS);
  for (let at = 0, out = 0; out < values.length; at += 4) {
    const red = data[at] ?? 0;
    const green = data[at + 1] ?? 0;
    values[out++] = (red + 2 * green + (data[at + 2] ?? 0)) >> 2;
    values[out++] = (red - green) * REDNESS_WEIGHT;
  }
  const full = { width, height, values };
  const half = halve(full);
  return [full, half, halve(half)];
}
