// Browsers show the top of a file that is cut off and leave the rest blank, so each format's own
// structure has to tell. Data after the end, such as the video of a motion photo, is no fault.
// Each test may also throw a RangeError, when the file ends within a header.
import { textAt, viewOf } from './bytes';

export function isWholePng(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  for (let at = 8; at < bytes.length; at += 12 + view.getUint32(at)) {
    if (textAt(bytes, at + 4, 4) === 'IEND') return true;
  }
  return false;
}

/** Some programs leave out the trailer, so a file may also end after a whole frame. */
export function isWholeGif(bytes: Uint8Array): boolean {
  const [extension, frame] = [0x21, 0x2c];
  const view = viewOf(bytes);
  const paletteLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteLength(view.getUint8(10));
  let last: number | undefined;
  while (bytes[at] === extension || bytes[at] === frame) {
    last = bytes[at];
    at += last === frame ? 11 + paletteLength(view.getUint8(at + 9)) : 2;
    while (view.getUint8(at) > 0) at += 1 + view.getUint8(at);
    at++;
  }
  return at < bytes.length || last === frame;
}

export function isWholeWebp(bytes: Uint8Array): boolean {
  return 8 + viewOf(bytes).getUint32(4, true) <= bytes.length;
}

export function isWholeAvif(bytes: Uint8Array): boolean {
  const [toTheEnd, long] = [0, 1];
  const view = viewOf(bytes);
  for (let at = 0; at < bytes.length;) {
    const short = view.getUint32(at);
    if (short === toTheEnd) return true;
    const end = at + Math.max(8, short === long ? Number(view.getBigUint64(at + 8)) : short);
    if (textAt(bytes, at + 4, 4) === 'mdat') return end <= bytes.length;
    if (end === bytes.length) return true;
    at = end;
  }
  return false;
}

export function isWholeBmp(bytes: Uint8Array): boolean {
  return viewOf(bytes).getUint32(2, true) <= bytes.length;
}

export function isWholeIco(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  return Array.from({ length: view.getUint16(4, true) }, (_, index) => 6 + 16 * index).every(
    (entry) => view.getUint32(entry + 8, true) + view.getUint32(entry + 12, true) <= bytes.length,
  );
}
