import { detailOfRows } from './detail';
import { TINY } from './fitting';
import type { Still } from './stills';
import { createSurface, readPixels } from './surface';

/** A phone's screen is up to 2.4 times as tall as it is wide, and is played whole. */
const TALLEST_WHOLE = 2.5;
const SKETCH = { width: 64, mostRows: 4096 };
/** A lower part has to show this much more than one above it. */
const CLEAR_GAIN = 1.05;

/**
 * Whole, a tall image such as a web page would be a sliver. This is where the square of it with the
 * most detail begins, as a share of its height. Undefined for an image that is played whole.
 */
export function topOfBestPart({ source, width, height, vector }: Still): number | undefined {
  if (height <= TALLEST_WHOLE * width || (!vector && width < TINY)) return undefined;
  const rows = Math.min(SKETCH.mostRows, Math.round((SKETCH.width * height) / width));
  const sketch = createSurface({ width: SKETCH.width, height: rows });
  // Both black and white show against it, where the image is transparent.
  sketch.fillStyle = 'grey';
  sketch.fillRect(0, 0, SKETCH.width, rows);
  sketch.drawImage(source, 0, 0, SKETCH.width, rows);
  const details = detailOfRows(readPixels(sketch));
  const square = Math.max(1, Math.round((rows * width) / height));
  let best = { row: 0, detail: 0 };
  for (let row = 0; row + square <= rows; row++) {
    const detail = details.slice(row, row + square).reduce((a, b) => a + b, 0);
    if (detail > CLEAR_GAIN * best.detail) best = { row, detail };
  }
  return best.row / rows;
}
