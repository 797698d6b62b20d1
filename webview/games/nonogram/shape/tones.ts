import { clamp } from '../../../base/geometry';
import type { Pixels } from '../../../images/pixels';

/** Brightness, and then the two contrasts of hue, which count only where brightness shows little. */
const AXES = [
  { weights: [0.3, 0.55, 0.15], worth: 1 },
  { weights: [0.5, -0.5, 0], worth: 0.4 },
  { weights: [0.25, 0.25, -0.5], worth: 0.4 },
] as const;
const LEVELS = 256;

export interface Tones {
  /** For each pixel, from 0 in the lighter tone to 1 in the darker. */
  readonly darkness: Float32Array;
  /** Between the two tones, in grey levels. */
  readonly contrast: number;
}

/** Parts the pixels into two tones. `weights` says how much each pixel counts. */
export function tonesOf({ data }: Pixels, weights: Float32Array): Tones {
  const splits = AXES.map(({ weights: [red, green, blue], worth }) => {
    const offset = -(LEVELS - 1) * Math.min(0, green, blue);
    const levels = new Uint8Array(weights.length);
    const counts = new Float64Array(LEVELS);
    for (let at = 0; at < levels.length; at++) {
      const mixed = red * (data[4 * at] ?? 0) + green * (data[4 * at + 1] ?? 0);
      const level = (levels[at] = (mixed + blue * (data[4 * at + 2] ?? 0) + offset) | 0);
      counts[level] = (counts[level] ?? 0) + (weights[at] ?? 0);
    }
    return { levels, worth, ...bestSplit(counts) };
  });
  const { levels, dark, light } = splits.reduce((best, next) =>
    next.worth ** 2 * next.variance > best.worth ** 2 * best.variance ? next : best,
  );
  const contrast = light - dark;
  const darkness = new Float32Array(levels.length);
  for (let at = 0; at < levels.length && contrast > 0; at++)
    darkness[at] = clamp((light - (levels[at] ?? 0)) / contrast, 0, 1);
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
