import type { Reach } from '../../../src/common/settings';
import type { Point, Size } from '../../base/geometry';

export type Crop = Reach;

export const WHOLE_FRAME: Crop = { left: 0, top: 0, right: 1, bottom: 1 };

/** The largest part of the reach that has the board's proportions: cropped, never stretched. */
export function cropFor(frame: Size, reach: Reach, aspect: number): Crop {
  const widest = (reach.right - reach.left) * frame.width;
  const tallest = (reach.bottom - reach.top) * frame.height;
  const width = Math.min(widest, tallest * aspect);
  const halfWidth = width / frame.width / 2;
  const halfHeight = width / aspect / frame.height / 2;
  const x = (reach.left + reach.right) / 2;
  const y = (reach.top + reach.bottom) / 2;
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export function onBoard(point: Point, crop: Crop, extent: Size): Point {
  return {
    x: ((point.x - crop.left) / (crop.right - crop.left)) * extent.width,
    y: ((point.y - crop.top) / (crop.bottom - crop.top)) * extent.height,
  };
}
