import type { Area } from '../../../base/area';
import { clamp, type Size } from '../../../base/geometry';

/** A stray speck does not widen a shape's box, unless it has this share of all the ink. */
const SPECK = 0.002;

/** How much of each pixel belongs to the shape, from 0 to 1. */
export class Ink implements Size {
  /** At each corner of a pixel, the ink above it and to its left. */
  private readonly sums: Float64Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly values: Float32Array,
  ) {
    const sums = (this.sums = new Float64Array((width + 1) * (height + 1)));
    for (let y = 0; y < height; y++) {
      for (let x = 0, inRow = 0; x < width; x++) {
        inRow += values[y * width + x] ?? 0;
        sums[(y + 1) * (width + 1) + x + 1] = (sums[y * (width + 1) + x + 1] ?? 0) + inRow;
      }
    }
  }

  get whole(): Area {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  amountIn({ x, y, width, height }: Area): number {
    const [right, bottom] = [x + width, y + height];
    return this.upTo(right, bottom) - this.upTo(x, bottom) - this.upTo(right, y) + this.upTo(x, y);
  }

  /** The share of an area that is inked. */
  densityIn(area: Area): number {
    return this.amountIn(area) / (area.width * area.height);
  }

  /** The density in each cell of a grid that is laid over a square. Only the ink in `box` counts. */
  inCells({ x, y, width }: Area, size: number, box: Area): number[] {
    const side = width / size;
    const across = (column: number): number => clamp(x + column * side, box.x, box.x + box.width);
    const down = (row: number): number => clamp(y + row * side, box.y, box.y + box.height);
    const corners: number[] = [];
    for (let row = 0; row <= size; row++)
      for (let column = 0; column <= size; column++)
        corners.push(this.upTo(across(column), down(row)));
    const cells: number[] = [];
    for (let place = 0; place < size * size; place++) {
      const top = place + Math.floor(place / size);
      const bottom = top + size + 1;
      const below = (corners[bottom + 1] ?? 0) - (corners[bottom] ?? 0);
      cells.push((below - (corners[top + 1] ?? 0) + (corners[top] ?? 0)) / (side * side));
    }
    return cells;
  }

  /** The least part of an area that has its ink. */
  boxIn(area = this.whole): Area {
    const slack = SPECK * this.amountIn(area);
    const box = { ...area };
    for (const [start, length] of [
      ['x', 'width'],
      ['y', 'height'],
    ] as const) {
      const isBare = (from: number, to: number): boolean =>
        this.amountIn({ ...area, [start]: from, [length]: to - from }) <= slack;
      const [first, last] = [area[start], area[start] + area[length]];
      let [from, to] = [first, last];
      while (to - from > 1 && isBare(first, from + 1)) from += 1;
      while (to - from > 1 && isBare(to - 1, last)) to -= 1;
      [box[start], box[length]] = [from, to - from];
    }
    return box;
  }

  private upTo(right: number, bottom: number): number {
    const { width, height, sums } = this;
    const x = clamp(right, 0, width);
    const y = clamp(bottom, 0, height);
    const column = Math.min(width - 1, x | 0);
    const row = Math.min(height - 1, y | 0);
    const above = row * (width + 1) + column;
    const below = above + width + 1;
    const across = x - column;
    const upper = (sums[above] ?? 0) * (1 - across) + (sums[above + 1] ?? 0) * across;
    const lower = (sums[below] ?? 0) * (1 - across) + (sums[below + 1] ?? 0) * across;
    return upper + (lower - upper) * (y - row);
  }
}
