import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { decodeSvg } from '../../../src/common/decoding';
import manifest from '../../../package.json';
import { checkImage, checkLength } from '../../../src/images/checks';
import {
  EXTENSIONS,
  formatOf,
  hasImageExtension,
  UNSUPPORTED_EXTENSIONS,
} from '../../../src/images/formats';
import { Refusal } from '../../../src/images/refusal';
import { dataPath, needsData } from '../../support/data';
import { BAD_FILES, png, rawPng, scenery, svg } from './samples';

/** The media type, or the message of the refusal. */
function verdict(bytes: Uint8Array, name = 'a.png'): string {
  try {
    return checkImage(name, bytes).mediaType;
  } catch (error) {
    assert.ok(error instanceof Refusal, String(error));
    return error.message;
  }
}

describe('checking an image file', () => {
  for (const [name, [bytes, cause]] of Object.entries(BAD_FILES)) {
    it(`refuses ${name} with its name and the cause`, () => {
      assert.match(verdict(bytes, name), cause);
      assert.ok(verdict(bytes, name).startsWith(`“${name}” `));
    });
  }

  it('draws the limits at 64 MB and 120 megapixels exactly', () => {
    checkLength('a.png', 64 * 2 ** 20);
    assert.throws(() => checkLength('a.png', 64 * 2 ** 20 + 1), /65 MB, and the limit is 64 MB/);
    assert.equal(verdict(rawPng(12_000, 10_000, Buffer.alloc(8))), 'image/png');
  });

  it('goes by the content, not the extension', () => {
    assert.equal(verdict(png(8, 8, scenery()), 'photo.jpg'), 'image/png');
    assert.equal(verdict(svg('', ''), 'logo.png'), 'image/svg+xml');
  });

  it('knows an SVG behind any prologue and in any encoding', () => {
    const prologue = `<?xml version="1.0"?>\n<!-- <html> ${'licence '.repeat(900)} -->
      <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "x">]>`;
    const text = `\ufeff${prologue}${svg('', '')}`;
    assert.equal(verdict(Buffer.from(text)), 'image/svg+xml');
    assert.equal(verdict(Buffer.from(text, 'utf16le')), 'image/svg+xml');
  });

  it('reads an SVG by its own declaration, and says so if that does not fit', () => {
    const drawing = (encoding, ...label) =>
      Buffer.concat([
        Buffer.from(`<?xml version='1.0' encoding='${encoding}'?><svg><text>`),
        Buffer.from(label),
        Buffer.from('</text></svg>'),
      ]);
    assert.match(decodeSvg(drawing('windows-1251', 0xc4, 0xe0)), />Да</);
    assert.match(decodeSvg(drawing('Shift_JIS', 0x94, 0x4c)), />猫</);
    assert.match(decodeSvg(drawing('UTF-16', 0xc3, 0xa9)), />é</);
    for (const encoding of ['UTF-8', 'no-such'])
      assert.match(verdict(drawing(encoding, 0xe9)), /neither in UTF-8 nor .* Save it as UTF-8/);
  });

  it('knows the extensions in any letter case', () => {
    assert.deepEqual(['a.PNG', 'b.JpEg', 'c.png.txt', 'png'].filter(hasImageExtension), [
      'a.PNG',
      'b.JpEg',
    ]);
  });

  it('is offered in the Explorer’s menu for every kind that it plays or explains', () => {
    for (const { when } of manifest.contributes.menus['explorer/context']) {
      const pattern = new RegExp(/=~ \/(.*)\/i$/.exec(when)[1], 'i');
      for (const ending of [...EXTENSIONS, ...UNSUPPORTED_EXTENSIONS])
        assert.match(`.${ending.toUpperCase()}`, pattern);
      assert.doesNotMatch('.ts', pattern);
    }
  });

  it('answers any junk behind a signature with a type or a refusal', () => {
    const signatures = [
      '\x89PNG',
      '\xff\xd8\xff',
      'GIF89a',
      'RIFF\0\0\0\0WEBP',
      '\0\0\0\fftypavif',
      '\0\0\x01\0\x01\0',
    ];
    fc.assert(
      fc.property(
        fc.constantFrom(...signatures),
        fc.uint8Array({ size: 'medium' }),
        (start, junk) => {
          const bytes = Buffer.concat([Buffer.from(start, 'latin1'), junk]);
          assert.match(verdict(bytes), /^image\/|is cut off|is too large/);
        },
      ),
      { seed: 3, numRuns: 1000 },
    );
  });

  describe('of the test data', () => {
    needsData();
    const rasters = () =>
      readdirSync(dataPath('images'), { recursive: true, encoding: 'utf8' })
        .filter((path) => hasImageExtension(path) && !path.endsWith('.svg'))
        .map((path) => ({ path, bytes: readFileSync(dataPath('images', path)) }));

    it('finds the type and size of each, also with more data after its end', () => {
      assert.ok(rasters().length > 40);
      for (const { path, bytes } of rasters()) {
        const ending = extname(path).slice(1);
        const type = `image/${{ jpg: 'jpeg', ico: 'x-icon' }[ending] ?? ending}`;
        assert.equal(verdict(bytes), type, path);
        assert.equal(verdict(Buffer.concat([bytes, Buffer.alloc(99, 7)])), type, path);
        const { width, height } = formatOf(bytes)!.measure!(bytes);
        assert.ok(Math.min(width, height) >= 1 && Math.max(width, height) <= 1800, path);
      }
    });

    it('finds each cut off, early or late', () => {
      for (const { path, bytes } of rasters()) {
        for (const length of [40, bytes.length >> 1, bytes.length - 16]) {
          assert.match(verdict(bytes.subarray(0, length)), /is cut off/, `${path} at ${length}`);
        }
      }
    });
  });
});
