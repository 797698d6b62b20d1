import { clamp } from '../../../base/geometry';
import { pause } from '../../../base/pacing';
import type { Pixels } from '../../../images/pixels';

/** Brightness, and then the two contrasts of hue, which count only where brightness shows little. */
const AXES = [
  { red: 0.3, green: 0.55, blue: 0.15, offset: 0, worth: 1 },
  { red: 0.5, green: -0.5, blue: 0, offset: 128, worth: 0.4 },
  { red: 0.25, green: 0.25, blue: -0.5, offset: 128, worth: 0.4 },
];
type Axis = (typeof AXES)[number];
const LEVELS = 256;
/** So many pixels apart, a sample tells the two tones as well as all would. */
export const STRIDE = 3;

export interface Tones {
  /** For each pixel, from 0 in the lighter tone to 1 in the darker. */
  readonly darkness: Float32Array;
  /** Between the two tones, in grey levels. */
  readonly contrast: number;
}

/** Parts the pixels into two tones. Those with no weight are left out. */
export async function tonesOf({ data }: Pixels, weights: Float32Array): Promise<Tones> {
  await pause();
  const levelAt = (at: number, { red, green, blue, offset }: Axis): number =>
    red * (data[4 * at] ?? 0) +
    green * (data[4 * at + 1] ?? 0) +
    blue * (data[4 * at + 2] ?? 0) +
    offset;
  const splits = AXES.map((axis) => {
    const counts = new Float64Array(LEVELS);
    for (let at = 0; at < weights.length; at += STRIDE) {
      const level = levelAt(at, axis) | 0;
      counts[level] = (counts[level] ?? 0) + (weights[at] ?? 0);
    }
    const split = bestSplit(counts);
    return { ...split, axis, worth: axis.worth ** 2 * split.variance };
  });
  const { axis, dark, light } = splits.reduce((best, next) =>
    next.worth > best.worth ? next : best,
  );
  await pause();
  const contrast = light - dark;
  const darkness = new Float32Array(weights.length);
  for (let at = 0; at < weights.length && contrast > 0; at++)
    if (weights[at]) darkness[at] = clamp((light - levelAt(at, axis)) / contrast, 0, 1);
  await pause();
  return { darkness, contrast };
}

/** Otsu's method: the mean levels of the two classes that have the most variance between them. */
function bestSplit(counts: Float64Array): Record<'dark' | 'light' | 'variance', number> {
  const all = counts.reduce((sum, count) => sum + count, 0);
  const total = counts.reduce((sum, count, level) => sum + count * level, 0);
  let best = { dark: 0, light: 0, variance: 0 };
  let [below, sum] = [0, 0];
  counts.forEach((count, level) => {
    [below, sum] = [below + count, sum + count * level];
    if (below < 1 || all - below < 1) return;
    const [dark, light] = [sum / below, (total - sum) / (all - below)];
    const variance = below * (all - below) * (light - dark) ** 2;
    if (variance > best.variance) best = { dark, light, variance };
  });
  return best;
}
