import { viewOf } from '../bytes';

export const MARKER = {
  baseline: 0xc0,
  extended: 0xc1,
  progressive: 0xc2,
  tables: 0xc4,
  end: 0xd9,
  scan: 0xda,
  restartInterval: 0xdd,
};
export const FRAME_MARKERS = [MARKER.baseline, MARKER.extended, MARKER.progressive];

export interface Segment {
  readonly marker: number;
  readonly at: number;
}

export function isRestart(marker = 0): boolean {
  return marker >= 0xd0 && marker <= 0xd7;
}

/**
 * The segments of a JPEG up to its next scan or its end marker. A thumbnail lies within one, and is
 * passed over.
 */
export function* jpegSegments(bytes: Uint8Array, from = 2): Generator<Segment> {
  const view = viewOf(bytes);
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at)) {
    const marker = view.getUint8(at + 1);
    if (marker === 0xff || marker === 0 || isRestart(marker)) {
      at++;
      continue;
    }
    yield { marker, at };
    if (marker === MARKER.scan || marker === MARKER.end) return;
    at += 2 + view.getUint16(at + 2);
  }
}
