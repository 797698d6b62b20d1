import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { FrameSplitter } from '../../../src/camera/ffmpeg/splitter';
import { MAX_FRAME_BYTES } from '../../../src/common/cameraFeed';

const RUNS = { seed: 5, numRuns: 200 };
const bytes = (text: string) => Buffer.from(text, 'latin1');
const header = (length: number | string) =>
  bytes(`--ffmpeg\r\nContent-type: image/jpeg\r\nContent-length: ${length}\r\n\r\n`);
const part = (jpeg: Uint8Array) => Buffer.concat([header(jpeg.length), jpeg, bytes('\r\n')]);

const noise = fc.uint8Array({ maxLength: 40 });
const lookalike = fc
  .constantFrom('\xff\xd8', '\xff\xd9', '--ffmpeg', '\r\n\r\n', 'Content-')
  .map(bytes);
const jpeg = fc
  .array(fc.oneof(noise, lookalike), { maxLength: 5 })
  .map(
    (inside) => new Uint8Array(Buffer.concat([bytes('\xff\xd8'), ...inside, bytes('\xff\xd9')])),
  );
const cutShort = fc
  .tuple(jpeg, fc.nat())
  .map(([frame, at]) => part(frame).subarray(0, at % header(frame.length).length));
const lyingHeader = fc.constantFrom(0, 3, 500, MAX_FRAME_BYTES, 1e12, -1, 'x').map(header);
const truncated = fc.constant(Buffer.concat([header(90), bytes('\xff\xd8 and no more')]));
const junk = fc.oneof(noise, cutShort, lyingHeader, truncated);
const chunkSizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });

function split(stream: Uint8Array, sizes: number[]) {
  const splitter = new FrameSplitter();
  const frames = [];
  for (let at = 0, index = 0; at < stream.length; index += 1) {
    const size = sizes[index % sizes.length]!;
    frames.push(...splitter.push(stream.subarray(at, (at += size))));
  }
  return frames;
}

describe('the frame splitter', () => {
  it('gives back every frame, however the stream is cut', () => {
    const property = fc.property(fc.array(jpeg), chunkSizes, (frames, sizes) => {
      assert.deepEqual(split(Buffer.concat(frames.map(part)), sizes), frames);
    });
    fc.assert(property, RUNS);
  });

  it('loses no whole frame to junk, false headers and broken frames around it', () => {
    const pieces = fc.array(fc.tuple(fc.array(junk, { maxLength: 3 }), jpeg));
    const property = fc.property(pieces, chunkSizes, (pairs, sizes) => {
      const stream = Buffer.concat(pairs.flatMap(([before, frame]) => [...before, part(frame)]));
      assert.deepEqual(
        split(stream, sizes),
        pairs.map(([, frame]) => frame),
      );
    });
    fc.assert(property, RUNS);
  });

  it('gives a frame with its last byte, in a buffer that holds nothing else', () => {
    const frames = split(Buffer.concat([header(5), bytes('\xff\xd8x\xff\xd9')]), [1]);
    assert.deepEqual(
      frames.map((frame) => frame.buffer.byteLength),
      [5],
    );
  });

  it('holds back no more than one frame, whatever it is fed', () => {
    for (const start of [bytes(''), header(MAX_FRAME_BYTES), header(999_999_999)]) {
      const splitter = new FrameSplitter();
      splitter.push(start);
      for (let count = 0; count < 12; count += 1) {
        assert.deepEqual(splitter.push(new Uint8Array(MAX_FRAME_BYTES / 4)), []);
        assert.ok(splitter.pendingBytes < MAX_FRAME_BYTES + 64);
      }
    }
  });
});
