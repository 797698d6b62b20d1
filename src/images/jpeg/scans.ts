// A JPEG's end marker says little: some cameras leave it out, and some programs add one to a file
// that is cut off. So the codes of its scans are counted off.
import { type Bytes, viewOf } from '../bytes';
import { Codes, COEFFICIENTS, type Table } from './codes';
import { FRAME_MARKERS, jpegSegments, MARKER, type Segment } from './segments';

/** Scans of more bytes take too long to count, and are believed if the file has an end marker. */
const MOST_COUNTED_BYTES = 4 * 2 ** 20;
/** An encoder writes about ten, and each may be empty and still take as long as any. */
const MOST_SCANS = 64;

interface Component {
  readonly id: number;
  /** Its blocks in one unit of a scan that has several components. */
  readonly across: number;
  readonly down: number;
  /** The coefficients that have come with all their bits. */
  readonly finished: Set<number>;
  seen?: Uint8Array;
}

/**
 * The file as a browser takes it, with an end marker right after its pixels, or undefined if it is
 * cut off. Throws a RangeError if it ends within a header.
 */
export function wholeJpeg(bytes: Bytes): Bytes | undefined {
  let segments = [...jpegSegments(bytes)];
  const start = segments.find(({ marker }) => marker === MARKER.scan)?.at;
  if (start === undefined) return undefined;
  const marked = bytes.findLastIndex((byte, at) => byte === MARKER.end && bytes[at - 1] === 0xff);
  const believed = marked > start ? bytes : undefined;
  const header = segments.find(({ marker }) => FRAME_MARKERS.includes(marker));
  if (!header || (believed && bytes.length - start > MOST_COUNTED_BYTES)) return believed;
  const frame = new Frame(bytes, header);
  for (let scans = 0; scans < MOST_SCANS; scans++) {
    if (segments.at(-1)?.marker !== MARKER.scan) break;
    const end = frame.pass(segments);
    if (end === 'cutOff') return undefined;
    if (end === 'unknown') break;
    if (frame.isFinished) return closedAt(bytes, end);
    // The later scans only add detail, so a file that ends as it should is spared them.
    if (marked === bytes.length - 1) break;
    segments = [...jpegSegments(bytes, end)];
  }
  return believed;
}

function closedAt(bytes: Bytes, end: number): Bytes {
  const closed = new Uint8Array(end + 2);
  closed.set(bytes.subarray(0, end));
  closed.set([0xff, MARKER.end], end);
  return closed;
}

class Frame {
  private readonly view: DataView;
  private readonly components: Component[];
  private readonly tables = new Map<number, Table>();
  private restartEvery = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly header: Segment,
  ) {
    const view = (this.view = viewOf(bytes));
    this.components = Array.from({ length: view.getUint8(header.at + 9) }, (_, index) => {
      const at = header.at + 10 + 3 * index;
      const sampling = view.getUint8(at + 1);
      const finished = new Set<number>();
      return { id: view.getUint8(at), across: sampling >> 4, down: sampling & 15, finished };
    });
  }

  get isFinished(): boolean {
    return this.components.every(({ finished }) => finished.size === COEFFICIENTS);
  }

  /** Where the scan after these segments ends. That is unknown if the file has no tables of its own. */
  pass(segments: readonly Segment[]): number | 'cutOff' | 'unknown' {
    const { view, bytes, tables } = this;
    for (const { marker, at } of segments) {
      if (marker === MARKER.tables) this.readTables(at);
      if (marker === MARKER.restartInterval) this.restartEvery = view.getUint16(at + 4);
    }
    const start = segments.at(-1)?.at ?? 0;
    const count = view.getUint8(start + 4);
    const isProgressive = this.header.marker === MARKER.progressive;
    const [first = 0, last = COEFFICIENTS - 1, bits = 0] = isProgressive
      ? [5, 6, 7].map((offset) => view.getUint8(start + offset + 2 * count))
      : [];
    const band = { first, last: Math.min(last, COEFFICIENTS - 1), refines: bits >> 4 > 0 };
    const blocks: { dc?: Table; ac?: Table; component: Component }[] = [];
    for (let index = 0; index < count; index++) {
      const [id, chosen] = [5, 6].map((offset) => view.getUint8(start + offset + 2 * index));
      const component = this.components.find((one) => one.id === id);
      const dc = first === 0 ? tables.get((chosen ?? 0) >> 4) : undefined;
      const ac = last > 0 ? tables.get(16 + ((chosen ?? 0) & 15)) : undefined;
      if (!component || (first === 0 && !dc) || (last > 0 && !ac)) return 'unknown';
      const length = count === 1 ? 1 : component.across * component.down;
      blocks.push(...Array.from({ length }, () => ({ dc, ac, component })));
      for (let place = first; (bits & 15) === 0 && place <= band.last; place++)
        component.finished.add(place);
    }

    const single = count === 1 ? blocks[0]?.component : undefined;
    const units = this.unitsOf('across', 7, single) * this.unitsOf('down', 5, single);
    if (single && first > 0) single.seen ??= new Uint8Array(COEFFICIENTS * units);
    const codes = new Codes(bytes, start + 2 + view.getUint16(start + 2), band);
    for (let unit = 0; unit < units; unit++) {
      if (unit > 0 && unit % this.restartEvery === 0) codes.restart();
      for (const { dc, ac, component } of blocks) {
        if (dc) codes.passDc(dc);
        if (ac) codes.passAc(ac, component.seen, unit);
      }
      if (codes.hasRunOut) return 'cutOff';
    }
    return codes.at;
  }

  /** `offset` is where the header has that side's pixels. A `single` component's unit is one block. */
  private unitsOf(side: 'across' | 'down', offset: number, single: Component | undefined): number {
    const most = Math.max(1, ...this.components.map((component) => component[side]));
    const pixels = this.view.getUint16(this.header.at + offset);
    return Math.ceil((pixels * (single?.[side] ?? 1)) / most / 8);
  }

  private readTables(segment: number): void {
    const { view, bytes } = this;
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
      this.tables.set(name, table);
    }
  }
}
