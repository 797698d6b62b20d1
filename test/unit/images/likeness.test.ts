import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { Likeness } from '../../../webview/images/likeness';
import { inSquare, noise, pixelsOf, type Paint } from './samples';

const likenessOf = (paint: Paint, side = 720) => new Likeness(pixelsOf(side, side, paint));
const ONLY_CENTRE = [0, 0, 0, 0, 4, 0, 0, 0, 0];

describe('which tiles look alike', () => {
  const marks: Record<string, Paint> = {
    'a logo': (x, y) => (inSquare(x, y, 300, 300, 120) ? [200, 30, 30] : 255),
    'a logo that fills its tile to the edge': (x, y) => (inSquare(x, y, 239, 239, 242) ? 0 : 255),
    'a faint patch': (x, y) => (inSquare(x, y, 331, 343, 20) ? 247 : 255),
    'a dot of two pixels': (x, y) => (inSquare(x, y, 351, 351, 2) ? 90 : 255),
    'a pale hairline': (x, y) => (y === 351 && x > 320 && x < 400 ? 230 : 255),
    'another hue of the same brightness': (x, y) =>
      inSquare(x, y, 300, 300, 99) ? [140, 122, 128] : 128,
    'a mark under noise': (x, y) => (inSquare(x, y, 330, 330, 30) ? 190 : 200) + 5 * noise(x, y),
  };
  for (const [name, paint] of Object.entries(marks)) {
    it(`tells ${name} from the flat tiles around it`, () => {
      assert.deepEqual(likenessOf(paint).at(3), ONLY_CENTRE);
    });
  }

  it('sees nothing in faint noise, or in a step of two grey levels', () => {
    assert.ok(likenessOf((x, y) => 200 + 6 * noise(x, y)).isBlank());
    assert.ok(likenessOf((x) => (x < 300 ? 200 : 202)).isBlank());
  });

  it('finds no two tiles of a fine texture alike', () => {
    const sand = likenessOf((x, y) => 150 + 30 * noise(x, y));
    for (const size of [3, 4, 5, 6]) assert.equal(sand.variety(size), size * size);
  });

  it('finds the tiles of one row alike in a vertical gradient', () => {
    assert.deepEqual(likenessOf((_, y) => y / 3).at(3), [0, 0, 0, 3, 3, 3, 6, 6, 6]);
  });

  it('judges each size by itself', () => {
    const dots = likenessOf((x, y) =>
      inSquare(x % 240, y % 240, 30, 30, 40) ? x / 6 + y / 18 : 255,
    );
    assert.equal(dots.variety(3), 9);
    assert.equal(dots.variety(6), 10);
  });

  it('is not blank where only one size repeats, even on an uneven pixel grid', () => {
    const pattern = likenessOf((x, y) => (inSquare(x % 167, y % 167, 20, 20, 71) ? 0 : 255), 501);
    assert.equal(pattern.variety(3), 1);
    assert.equal(pattern.isBlank(), false);
  });
});
