import { clamp } from '../../base/geometry';
import type { Pixels } from './pyramid';

/** A prime, so that the samples do not line up in columns. */
const SAMPLE_EVERY = 61;
const MOST_GAIN = 6;
/** A covered lens gives the sensor's noise, and no highlight brighter than this. */
const BLACK = 0.1;

/** From 0 for black to 1 for white. */
export interface Light {
  readonly brightness: number;
  /** All but a hundredth of the frame is darker. */
  readonly highlight: number;
}

export function lightOf({ data }: Pixels): Light {
  const lumas = new Uint8Array(Math.ceil(data.length / 4 / SAMPLE_EVERY));
  let sum = 0;
  for (let index = 0, at = 0; index < lumas.length; index++, at += 4 * SAMPLE_EVERY) {
    sum += lumas[index] =
      0.299 * (data[at] ?? 0) + 0.587 * (data[at + 1] ?? 0) + 0.114 * (data[at + 2] ?? 0);
  }
  const highlight = lumas.sort()[Math.floor(0.99 * lumas.length)] ?? 0;
  return { brightness: sum / lumas.length / 255, highlight: highlight / 255 };
}

export const isBlack = ({ highlight }: Light): boolean => highlight < BLACK;

export const gainFor = (level: number, wanted: number): number =>
  clamp(wanted / level, 1, MOST_GAIN);
