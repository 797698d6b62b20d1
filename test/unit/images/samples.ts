import { crc32, deflateSync } from 'node:zlib';

/** A grey level, or red, green and blue, or those and alpha. */
export type Paint = (x: number, y: number) => number | number[];

export function pixelsOf(width: number, height: number, paint: Paint) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let index = 0; index < width * height; index++) {
    const colour = paint(index % width, Math.floor(index / width));
    if (typeof colour === 'number') data.fill(colour, 4 * index, 4 * index + 3);
    else data.set(colour, 4 * index);
  }
  return { width, height, data };
}

/** From -1 up to 1, and always the same for a place. */
export function noise(x: number, y: number): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233) * 43_758.5453;
  return 2 * (wave - Math.floor(wave)) - 1;
}

/** Detail everywhere, with a photograph's grain, and another picture for each variant. */
export const scenery =
  (variant = 0): Paint =>
  (x, y) =>
    [0, 1, 2].map(
      (channel) =>
        128 + 120 * noise(x >> 4, (y >> 4) + 99 * channel + 500 * variant) + ((x + 2 * y) % 3),
    );

export const inSquare = (x: number, y: number, left: number, top: number, side: number) =>
  x >= left && x < left + side && y >= top && y < top + side;

function chunk(name: string, content: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(name), content]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUInt32BE(content.length);
  body.copy(whole, 4);
  whole.writeUInt32BE(crc32(body), body.length + 4);
  return whole;
}

/** A PNG whose header and compressed rows need not agree. */
export function rawPng(
  width: number,
  height: number,
  compressed: Uint8Array,
  before: Buffer[] = [],
  after: Buffer[] = [],
): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    ...before,
    chunk('IDAT', compressed),
    ...after,
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function compress(width: number, height: number, paint: Paint): Buffer {
  const { data } = pixelsOf(width, height, paint);
  const rows = Buffer.alloc((4 * width + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(data.subarray(4 * width * y, 4 * width * (y + 1)), (4 * width + 1) * y + 1);
  }
  return deflateSync(rows, { level: 1 });
}

export function png(width: number, height: number, paint: Paint): Buffer {
  return rawPng(width, height, compress(width, height, paint));
}

export function twoFramePng(side: number, first: Paint, second: Paint): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();
  const control = (order: number) =>
    chunk('fcTL', Buffer.concat([words(order, side, side, 0, 0), Buffer.alloc(6)]));
  return rawPng(
    side,
    side,
    compress(side, side, first),
    [chunk('acTL', words(2, 0)), control(0)],
    [control(1), chunk('fdAT', Buffer.concat([words(2), compress(side, side, second)]))],
  );
}

export const svg = (attributes: string, content: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`);

const binary = (text: string) => Buffer.from(text, 'latin1');

/** Files that the host refuses, each with the cause that its message has to give. */
export const BAD_FILES: Record<string, [Uint8Array, RegExp]> = {
  'empty.png': [Buffer.alloc(0), /is empty/],
  'half.png': [png(64, 64, scenery()).subarray(0, 200), /is cut off/],
  'half.svg': [svg('', '<rect/>').subarray(0, -4), /is cut off/],
  'notes.jpg': [Buffer.from('BMX bikes: a list of things to buy'), /is not an image/],
  'page.svg': [Buffer.from('<!doctype html><html><svg></svg></html>'), /is not an image/],
  'pointer.png': [
    Buffer.from(
      `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`,
    ),
    /Git LFS pointer.*git lfs pull/,
  ],
  'scan.png': [binary('II*\0\b\0\0\0'), /TIFF format/],
  'scan.tif': [binary('MM\0*\0\0\0\b'), /TIFF format/],
  'phone.jpg': [binary('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /HEIC format/],
  'layers.psd': [binary('8BPS\0\x01'), /PSD format/],
  'vast.png': [rawPng(12_000, 10_001, Buffer.alloc(8)), /12000 × 10001 pixels.*120 megapixels/],
  'vast.gif': [binary('GIF89a\xff\xff\xff\xff\0\0\0;'), /65535 × 65535 pixels/],
  'vast.jpg': [
    binary('\xff\xd8\xff\xc0\0\x0b\b\x4e\x20\x75\x30\x01\x01\x11\0'),
    /30000 × 20000 pixels/,
  ],
};
