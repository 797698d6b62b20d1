// A JPEG's end marker says little: some cameras leave it out, and some programs add one to a file
// that is cut off. So the codes of its first scan are counted off, without decoding any pixel.
import { type Bytes, viewOf } from './bytes';

const MARKER = {
  baseline: 0xc0,
  extended: 0xc1,
  progressive: 0xc2,
  tables: 0xc4,
  firstRestart: 0xd0,
  lastRestart: 0xd7,
  end: 0xd9,
  scan: 0xda,
  restartInterval: 0xdd,
};
/** A scan of more bytes takes too long to count, and is believed if the file has an end marker. */
const MOST_COUNTED_BYTES = 4 * 2 ** 20;

/** The segments of a JPEG up to its first scan. A thumbnail lies within one, and is passed over. */
export function* jpegSegments(bytes: Uint8Array): Generator<{ marker: number; at: number }> {
  const view = viewOf(bytes);
  for (let at = 2; at >= 0; at = bytes.indexOf(0xff, at)) {
    const marker = view.getUint8(at + 1);
    if (marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    yield { marker, at };
    if (marker === MARKER.scan) return;
    at += 2 + view.getUint16(at + 2);
  }
}

/**
 * The file as a browser takes it, with an end marker right after its pixels, or undefined if it is
 * cut off. Throws a RangeError if it ends within a header.
 */
export function wholeJpeg(bytes: Bytes): Bytes | undefined {
  const segments = [...jpegSegments(bytes)];
  const start = segments.find(({ marker }) => marker === MARKER.scan)?.at;
  if (start === undefined) return undefined;
  const hasEnd =
    bytes.findLastIndex((byte, at) => byte === MARKER.end && bytes[at - 1] === 0xff) > start;
  if (hasEnd && bytes.length - start > MOST_COUNTED_BYTES) return bytes;
  const scan = describeScan(bytes, segments, start);
  const end = scan && endOfScan(bytes, scan);
  if (scan && end === undefined) return undefined;
  if (!scan?.isAll || end === undefined) return hasEnd ? bytes : undefined;
  const closed = new Uint8Array(end + 2);
  closed.set(bytes.subarray(0, end));
  closed.set([0xff, MARKER.end], end);
  return closed;
}

/** For each 16 bits that may come next: the length of their code times 256, plus its symbol. */
type Table = Uint16Array;

interface Scan {
  readonly at: number;
  /** No other scan has to follow it. */
  readonly isAll: boolean;
  /** A scan repeats a unit of a few blocks. In a progressive file, the first has no AC codes. */
  readonly blocks: readonly { readonly dc: Table; readonly ac: Table | undefined }[];
  readonly units: number;
  readonly restartEvery: number;
}

/** Undefined for a rare kind, such as one with arithmetic codes or with no tables of its own. */
function describeScan(
  bytes: Uint8Array,
  segments: readonly { marker: number; at: number }[],
  start: number,
): Scan | undefined {
  const view = viewOf(bytes);
  const having = (...markers: number[]): number[] =>
    segments.filter(({ marker }) => markers.includes(marker)).map(({ at }) => at);
  const [frame] = having(MARKER.baseline, MARKER.extended, MARKER.progressive);
  if (frame === undefined) return undefined;
  const components = Array.from({ length: view.getUint8(frame + 9) }, (_, index) => {
    const sampling = view.getUint8(frame + 11 + 3 * index);
    return { across: sampling >> 4, down: sampling & 15 };
  });
  if (view.getUint8(start + 4) !== components.length) return undefined;
  if (components.length === 1) components.fill({ across: 1, down: 1 });

  const isAll = bytes[frame + 1] !== MARKER.progressive;
  const tables = new Map(having(MARKER.tables).flatMap((at) => tablesAt(bytes, at)));
  const blocks: Scan['blocks'][number][] = [];
  for (const [index, { across, down }] of components.entries()) {
    const chosen = view.getUint8(start + 6 + 2 * index);
    const [dc, ac] = [tables.get(chosen >> 4), isAll ? tables.get(16 + (chosen & 15)) : undefined];
    if (!dc || (isAll && !ac)) return undefined;
    blocks.push(...Array.from({ length: across * down }, () => ({ dc, ac })));
  }
  const count = (pixels: number, side: 'across' | 'down'): number =>
    Math.ceil(pixels / 8 / Math.max(1, ...components.map((component) => component[side])));
  const interval = having(MARKER.restartInterval).at(-1);
  return {
    at: start + 2 + view.getUint16(start + 2),
    isAll,
    blocks,
    units: count(view.getUint16(frame + 7), 'across') * count(view.getUint16(frame + 5), 'down'),
    restartEvery: interval === undefined ? 0 : view.getUint16(interval + 4),
  };
}

function tablesAt(bytes: Uint8Array, segment: number): [name: number, Table][] {
  const view = viewOf(bytes);
  const tables: [number, Table][] = [];
  for (let at = segment + 4; at < segment + 2 + view.getUint16(segment + 2);) {
    const table = new Uint16Array(2 ** 16);
    const [name, counts] = [view.getUint8(at), bytes.subarray(at + 1, at + 17)];
    at += 17;
    let code = 0;
    for (const [index, count] of counts.entries()) {
      for (let left = count; left > 0; left--) {
        table.fill(256 * (index + 1) + view.getUint8(at++), code, (code += 2 ** (15 - index)));
      }
    }
    tables.push([name, table]);
  }
  return tables;
}

/** Undefined if the data ends before the last unit. */
function endOfScan(
  bytes: Uint8Array,
  { at, blocks, units, restartEvery }: Scan,
): number | undefined {
  let [bits, held] = [0, 0];
  /** Zeros that were read in the place of data, after a marker or the end of the file. */
  let invented = 0;
  const fill = (): void => {
    while (held < 16) {
      const byte = bytes[at];
      const isData = byte !== undefined && (byte !== 0xff || bytes[at + 1] === 0);
      if (isData) at += byte === 0xff ? 2 : 1;
      else invented += 8;
      bits = (bits << 8) | (isData ? byte : 0);
      held += 8;
    }
  };
  /** Passes over one code and the value after it. A code that is damaged passes for 16 bits. */
  const next = (table: Table): number => {
    fill();
    const entry = table[(bits >>> (held - 16)) & 0xffff] ?? 0;
    held -= entry >> 8 || 16;
    fill();
    held -= entry & 15;
    return entry & 255;
  };

  for (let unit = 1; unit <= units; unit++) {
    for (const { dc, ac } of blocks) {
      next(dc);
      for (
        let place = 1, symbol = 1;
        ac && symbol !== 0 && place < 64;
        place += 1 + (symbol >> 4)
      ) {
        symbol = next(ac);
      }
    }
    if (invented > held) return undefined;
    if (restartEvery === 0 || unit % restartEvery > 0 || unit === units) continue;
    while (at < bytes.length && (bytes[at - 1] !== 0xff || !isRestart(bytes[at]))) at++;
    [at, held, invented] = [at + 1, 0, 0];
  }
  return at;
}

function isRestart(marker = 0): boolean {
  return marker >= MARKER.firstRestart && marker <= MARKER.lastRestart;
}
