import { type Jpeg, MAX_FRAME_BYTES } from '../../common/cameraFeed';

const HEADER_START = 'Content-length: ';
const HEADER = /^Content-length: (\d{1,9})\r\n\r\n/;
const LONGEST_HEADER = HEADER_START.length + 13;
const START_OF_IMAGE = 0xffd8;
const END_OF_IMAGE = 0xffd9;

function isJpeg(bytes: Buffer): boolean {
  return (
    bytes.length >= 4 &&
    bytes.readUInt16BE(0) === START_OF_IMAGE &&
    bytes.readUInt16BE(bytes.length - 2) === END_OF_IMAGE
  );
}

/** Cuts ffmpeg's `mpjpeg` output into frames. Junk and broken frames cost only themselves. */
export class FrameSplitter {
  private pending: Buffer = Buffer.alloc(0);

  get pendingBytes(): number {
    return this.pending.length;
  }

  push(chunk: Uint8Array): Jpeg[] {
    this.pending = Buffer.concat([this.pending, chunk]);
    const frames: Jpeg[] = [];
    for (let part = this.nextPart(); part; part = this.nextPart()) {
      const frame = framedIn(part);
      if (frame === 'incomplete' && part === this.pending) break;
      if (typeof frame !== 'string') frames.push(frame);
      this.pending = this.pending.subarray(HEADER_START.length);
    }
    return frames;
  }

  /** Drops all before the first header, and gives what lies between it and the next, if any. */
  private nextPart(): Buffer | undefined {
    const start = this.pending.indexOf(HEADER_START);
    // Without a header, the last few bytes may yet turn out to begin one.
    this.pending = this.pending.subarray(start < 0 ? -HEADER_START.length : start);
    if (start < 0) return undefined;
    const next = this.pending.indexOf(HEADER_START, 1);
    return next < 0 ? this.pending : this.pending.subarray(0, next);
  }
}

function framedIn(part: Buffer): Jpeg | 'incomplete' | 'broken' {
  const header = HEADER.exec(part.toString('latin1', 0, LONGEST_HEADER));
  if (!header) return part.length < LONGEST_HEADER ? 'incomplete' : 'broken';
  const length = Number(header[1]);
  if (length > MAX_FRAME_BYTES) return 'broken';
  const body = part.subarray(header[0].length, header[0].length + length);
  if (body.length < length) return 'incomplete';
  return isJpeg(body) ? new Uint8Array(body) : 'broken';
}
