import type { Direction } from '../../../base/geometry';

/** The numbers in which the two grid snakes differ. */
export interface Preset {
  /** Cells along a side, by the choice of board. All odd, so that there is a centre. */
  readonly sizes: Readonly<Record<string, number> & { medium: number }>;
  readonly stepsPerSecond: Readonly<Record<string, number> & { normal: number }>;
  readonly growth: number;
  readonly twisted: { readonly size: number; readonly stepsPerSecond: number };
  /** Without one, the snake may set off in any direction. */
  readonly heading?: Direction;
}

export const PRESETS: Readonly<Record<'snake' | 'classic', Preset>> = {
  snake: {
    sizes: { small: 17, medium: 25, large: 33 },
    stepsPerSecond: { slow: 3, normal: 4, fast: 6 },
    growth: 1,
    twisted: { size: 19, stepsPerSecond: 4 },
  },
  classic: {
    sizes: { small: 25, medium: 45, large: 61 },
    stepsPerSecond: { slow: 8, normal: 12, fast: 18 },
    growth: 3,
    twisted: { size: 21, stepsPerSecond: 8 },
    heading: 'right',
  },
};
