import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import ignore from 'ignore';
import { describe, it } from 'mocha';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { unpackAndCheck } from '../../../src/images/checks';
import { IgnoreRules } from '../../../src/images/finding/ignoreRules';
import { dataPath, needsData } from '../../support/data';
import { svg } from './samples';

const verdict = (bytes) =>
  unpackAndCheck('a', bytes).then(
    ({ mediaType, isSlow }) => (isSlow ? 'slow' : mediaType),
    ({ message }) => message,
  );
const END = Buffer.from([0xff, 0xd9]);

describe('awkward files', () => {
  needsData();
  const read = (...path) => readFileSync(dataPath(...path));

  for (const [name, expected] of Object.entries({
    'no_end_marker.jpg': /^image\/jpeg$/,
    'progressive_no_end_marker.jpg': /^image\/jpeg$/,
    'costly_filter.svg': /would freeze the editor.* filters or effects .* Export it as PNG/,
    'cut_then_closed.jpg': /is cut off/,
    'packed.svgz': /^image\/svg/,
    'xcode.png': /Apple CgBI format.*Export it/,
  })) {
    it(`${name} gives ${expected}`, async () =>
      assert.match(await verdict(read('awkward', name)), expected));
  }

  it('tells a JPEG of any kind by its pixels, and not by its end marker', async () => {
    const encode = (...options) =>
      execFileSync(findFfmpeg(), [
        ...['-v', 'error', '-i', dataPath('images/photos/chelsea.png')],
        ...[...options, '-f', 'mjpeg', '-'],
      ]);
    const withRestarts = encode('-slices', '4', '-threads', '4', '-thread_type', 'slice');
    assert.ok(withRestarts.includes(Buffer.from([0xff, 0xd1])));
    const kinds = [
      ...['baseline', 'greyscale', 'cmyk'].map((name) => read('images/jpeg', `${name}.jpg`)),
      read('images/exif/Landscape_1.jpg'),
      encode('-pix_fmt', 'yuvj422p'),
      withRestarts,
    ];
    for (const [kind, bytes] of kinds.entries()) {
      assert.equal(await verdict(bytes.subarray(0, -2)), 'image/jpeg', `kind ${kind}`);
      for (const share of [0.6, 0.98]) {
        const closed = Buffer.concat([bytes.subarray(0, share * bytes.length), END]);
        assert.match(await verdict(closed), /is cut off/, `kind ${kind} at ${share}`);
      }
    }
  });

  it('tells a progressive JPEG with no end marker from one that is cut off in any pass', async () => {
    const files = [
      read('images/jpeg/progressive.jpg').subarray(0, -2),
      read('awkward/progressive_no_end_marker.jpg'),
    ];
    for (const bytes of files) {
      for (const trailer of [Buffer.alloc(0), Buffer.from('ff03ffd8ff77ffd900', 'hex')]) {
        const checked = await unpackAndCheck('a', Buffer.concat([bytes, trailer]));
        assert.deepEqual(Buffer.from(checked.bytes), Buffer.concat([bytes, END]));
      }
      for (let length = bytes.length - 3; length > 300; length -= 97)
        assert.match(await verdict(bytes.subarray(0, length)), /is cut off/, `at ${length}`);
    }
  });

  it('finds a progressive JPEG cut off within its first pass', async () => {
    const bytes = read('images/jpeg/progressive.jpg');
    const start = bytes.indexOf(Buffer.from([0xff, 0xda]));
    assert.match(await verdict(Buffer.concat([bytes.subarray(0, start + 60), END])), /is cut off/);
  });
});

describe('a gzipped file', () => {
  it('is refused if it is cut off, or unpacks to more than the limit', async () => {
    assert.match(await verdict(gzipSync(svg('', '')).subarray(0, 30)), /is cut off/);
    assert.match(
      await verdict(gzipSync(Buffer.alloc(70 * 2 ** 20), { level: 1 })),
      /limit is 64 MB/,
    );
  });
});

describe('an ignore file', () => {
  it('gives the verdicts of the library, which is shown only some of its patterns', () => {
    const joined = (parts, most) =>
      fc
        .array(fc.constantFrom(...parts), { minLength: 1, maxLength: most })
        .map((all) => all.join(''));
    const names = ['art', 'dist', 'a', '.png', 'x y', '#b', '[c]'];
    const pattern = joined(
      [...names, '*', '**', '/', '/', '?', '!', '[a-d]', '\\#', '\\[', ' '],
      4,
    );
    const path = fc
      .array(joined(names, 2), { minLength: 1, maxLength: 3 })
      .map((all) => all.join('/'));
    let ignored = 0;
    fc.assert(
      fc.property(fc.array(pattern, { minLength: 4 }), path, (lines, file) => {
        const text = lines.join('\r\n');
        const expected = ignore({ ignoreCase: false, allowRelativePaths: true })
          .add(text)
          .test(file);
        const found = new IgnoreRules(text).test(file);
        assert.deepEqual([found.ignored, found.unignored], [expected.ignored, expected.unignored]);
        ignored += Number(found.ignored);
      }),
      { seed: 5, numRuns: 3000 },
    );
    assert.ok(ignored > 300);
  });
});
