import type { Pixels } from './pyramid';

/** A finger at arm's length is still some pixels wide in a frame this long. */
const LONG_SIDE = 320;
/** Red and blue, which are blended in one multiplication, and green. */
const OUTER = 0xff00ff;
const MIDDLE = 0xff00;

/** `share` is that of the second pixel, in 256ths. */
function blend(first: number, second: number, share: number): number {
  const outer = (Math.imul(first & OUTER, 256 - share) + Math.imul(second & OUTER, share)) >>> 8;
  const middle = ((first & MIDDLE) * (256 - share) + (second & MIDDLE) * share) >>> 8;
  return (outer & OUTER) | (middle & MIDDLE);
}

/** The colour between four pixels, at a place given in 256ths of one. */
export function pixelAt(source: Int32Array, width: number, x: number, y: number): number {
  const at = (y >> 8) * width + (x >> 8);
  const upper = blend(source[at] ?? 0, source[at + 1] ?? 0, x & 255);
  const lower = blend(source[at + width] ?? 0, source[at + width + 1] ?? 0, x & 255);
  return blend(upper, lower, y & 255);
}

/** For each new pixel along one side: its place among the old ones, in 256ths. */
function places(from: number, to: number): Int32Array {
  return Int32Array.from({ length: to }, (_, at) =>
    Math.max(0, Math.min(256 * (((at + 0.5) * from) / to - 0.5), 256 * (from - 1) - 1)),
  );
}

let shrunk = new Int32Array();

/** A frame at the size at which the hand is followed. The next call overwrites it. */
export function thumbnailOf(frame: Pixels): Pixels {
  const scale = LONG_SIDE / Math.max(frame.width, frame.height);
  const [width, height] = [Math.round(frame.width * scale), Math.round(frame.height * scale)];
  const [columns, rows] = [places(frame.width, width), places(frame.height, height)];
  const source = new Int32Array(frame.data.buffer);
  if (shrunk.length !== width * height) shrunk = new Int32Array(width * height);
  for (let y = 0, out = 0; y < height; y++) {
    const row = rows[y] ?? 0;
    for (let x = 0; x < width; x++) {
      shrunk[out++] = pixelAt(source, frame.width, columns[x] ?? 0, row);
    }
  }
  return { width, height, data: new Uint8ClampedArray(shrunk.buffer) };
}
