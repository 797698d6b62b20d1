import type { Size } from '../base/geometry';

/** Red, green, blue and alpha for each pixel, in reading order, as in `ImageData`. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray | Float32Array;
}

export type Colour = readonly [red: number, green: number, blue: number];

export function colourAt({ data }: Pixels, index: number): Colour {
  return [data[4 * index] ?? 0, data[4 * index + 1] ?? 0, data[4 * index + 2] ?? 0];
}

export function alphaAt({ data }: Pixels, index: number): number {
  return data[4 * index + 3] ?? 0;
}

/** How much a difference in the three channels shows, in grey levels. The eye heeds blue least. */
export function visibleDifference(red: number, green: number, blue: number): number {
  return Math.sqrt(0.3 * red * red + 0.55 * green * green + 0.15 * blue * blue);
}

export function contrast(a: Colour, b: Colour): number {
  return visibleDifference(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/**
 * Averages an opaque picture into a square of cells. A pixel that straddles two cells is shared
 * exactly, so that equal parts of a pattern stay equal; a canvas does not promise that.
 */
export function averageInto(cells: number, pixels: Pixels): Pixels {
  return averageRowsAndTranspose(cells, averageRowsAndTranspose(cells, pixels));
}

function averageRowsAndTranspose(cells: number, { width, height, data }: Pixels): Pixels {
  const averages = new Float32Array(4 * cells * height);
  const span = width / cells;
  for (let y = 0; y < height; y++) {
    for (let cell = 0; cell < cells; cell++) {
      const from = cell * span;
      const to = Math.min(width, from + span);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let x = Math.floor(from); x < to; x++) {
        const share = (Math.min(to, x + 1) - Math.max(from, x)) / span;
        const source = 4 * (y * width + x);
        red += share * (data[source] ?? 0);
        green += share * (data[source + 1] ?? 0);
        blue += share * (data[source + 2] ?? 0);
      }
      const target = 4 * (cell * height + y);
      averages[target] = red;
      averages[target + 1] = green;
      averages[target + 2] = blue;
    }
  }
  return { width: height, height: cells, data: averages };
}
