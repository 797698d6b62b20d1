import type { Size } from '../../base/geometry';

/** A frame as pairs of numbers: brightness, and the redness that sets skin off from most things. */
export interface Layer extends Size {
  readonly values: Int16Array;
}

export type Pyramid = readonly [Layer, Layer, Layer];

export const CHANNELS = 2;
const REDNESS_WEIGHT = 2;

export interface Pixels extends Size {
  /** RGBA. */
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export function halve(from: Layer): Layer {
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

/** `gain` brightens a dim frame, so that the same differences mean the same in any light. */
export function buildPyramid({ width, height, data }: Pixels, gain: number): Pyramid {
  const values = new Int16Array(width * height * CHANNELS);
  // In sixteenths, which keeps the loop in whole numbers.
  const weight = Math.round(16 * gain) | 0;
  const colours = new Int32Array(data.buffer);
  for (let at = 0, out = 0; at < colours.length; at++) {
    const colour = colours[at] ?? 0;
    const red = colour & 255;
    const green = (colour >> 8) & 255;
    values[out++] = ((red + 2 * green + ((colour >> 16) & 255)) * weight) >> 6;
    values[out++] = ((red - green) * REDNESS_WEIGHT * weight) >> 4;
  }
  const full = { width, height, values };
  const half = halve(full);
  return [full, half, halve(half)];
}
