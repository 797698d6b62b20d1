import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import ignore from 'ignore';
import { describe, it } from 'mocha';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { unpackAndCheck } from '../../../src/images/checks';
import { IgnoreRules } from '../../../src/images/ignoreRules';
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

describe('the cost of a drawing', () => {
  const circles = (count, attributes = '') => `<circle r="9" ${attributes}/>`.repeat(count);
  const copies = (count, id) => `<use xlink:href="#${id}"/>`.repeat(count);
  const blur = (selector) => `<style>text{fill:red} ${selector} { filter: blur(9px) }</style>`;
  for (const [name, content, expected] of [
    [
      'a diagram',
      circles(500) + blur('.node rect.shadow') + '<rect class="big shadow"/>',
      /^image/,
    ],
    ['an embedded photo', `<image href="data:image/png;base64,${'A'.repeat(9e6)}"/>`, /^image/],
    ['a plot of 5,000 points', circles(5000), /^slow/],
    ['20 blurred circles', circles(20, 'filter="url(#f)"'), /^slow/],
    ['a plot of 200,000 points', circles(200_000), /200001 elements, and the limit is 30000/],
    ['one endless path', `<path d="M0 0${' 1.5 2.5'.repeat(1.1e6)}"/>`, /characters of markup/],
    ['200 blurred circles', circles(200, 'filter="url(#f)"'), /200 blurred .* limit is 60/],
    ['the same by style', circles(200, 'style="filter:blur(9px)"'), /200 blurred/],
    ['the same by class', blur('.a') + circles(200, 'class="b a"'), /200 blurred/],
    [
      'the same by copies',
      `<g id="c">${circles(1, 'filter="url(#f)"')}</g>${copies(199, 'c')}`,
      /200 blurred/,
    ],
    [
      'copies of copies',
      `<circle id="a"/><g id="b">${copies(200, 'a')}</g>${copies(200, 'b')}`,
      /limit is 30000/,
    ],
    ['a copy of itself', `<g id="a">${copies(9, 'a')}</g>${copies(9, 'gone')}`, /^image/],
    ['the same by name', blur('g > circle') + circles(200), /200 blurred/],
  ]) {
    it(`is ${expected} for ${name}`, async () =>
      assert.match(await verdict(svg('', content)), expected));
  }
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
