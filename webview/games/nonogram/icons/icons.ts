import { NONOGRAM_SIZES } from '../../../../src/common/games/nonogram';
import type { Still } from '../../../images/stills';
import { cluesOf } from '../rules/lines';
import type { Picture } from '../rules/state';
import { isFilledIn } from './packing';
import { iconStill } from './still';
import { ICONS } from './table';

const COLOURS = ['#e5484d', '#e8710a', '#2f9e55', '#0d9aa8', '#2f7de1', '#8156d9', '#d6409f'];

const rowOf = (seed: number): (typeof ICONS)[number] => ICONS[seed % ICONS.length] ?? ICONS[0];

/** The same on every machine: nothing is drawn for it. */
export function iconPicture(seed: number, size: number): Picture {
  const [name, , ...grids] = rowOf(seed);
  const packed = grids[NONOGRAM_SIZES.indexOf(size)] ?? '';
  const clues = cluesOf(size, (place) => isFilledIn(packed, place));
  return { name, clues, isPicked: true, origin: { icon: seed } };
}

export function iconKey(seed: number): string {
  return `icon${seed % ICONS.length}`;
}

/** The first from a seed on whose key is not among these, or its own once they all are. */
export function unsolvedIcon(seed: number, finished: readonly string[]): number {
  const seeds = ICONS.map((_, later) => (seed + later) % ICONS.length);
  return seeds.find((next) => !finished.includes(iconKey(next))) ?? seed;
}

export function drawIcon(seed: number): Still {
  return iconStill(rowOf(seed)[1], COLOURS[seed % COLOURS.length] ?? '');
}
