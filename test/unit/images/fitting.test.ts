import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { detailedShare, showTheSame, thumbnailOf } from '../../../webview/images/detail';
import { chooseGround } from '../../../webview/images/ground';
import { declaredSize, paintedSize, withSize } from '../../../webview/images/svgSize';
import { inSquare, pixelsOf, scenery, type Paint } from './samples';

const CLEAR = [0, 0, 0, 0];

describe('the ground under a transparent picture', () => {
  const groundOf = (paint: Paint) =>
    chooseGround(pixelsOf(40, 40, (x, y) => (inSquare(x, y, 5, 5, 30) ? paint(x, y) : CLEAR)))[1];

  it('is light under black or colour, and dark under white', () => {
    assert.ok(groundOf(() => 0) > 230);
    assert.ok(groundOf(() => [0, 120, 212]) > 230);
    assert.ok(groundOf(() => 255) < 50);
  });

  it('goes by the outline, not by what it encloses', () => {
    assert.ok(groundOf((x, y) => (inSquare(x, y, 7, 7, 26) ? 255 : 0)) > 230);
  });

  it('is in between for an outline of both black and white', () => {
    assert.equal(
      groundOf((x) => (x < 20 ? 0 : 255)),
      142,
    );
  });
});

describe('the details of a picture', () => {
  it('tell scenery from a logo, and a smaller copy from another picture', () => {
    const large = thumbnailOf(pixelsOf(400, 400, scenery()));
    const small = thumbnailOf(pixelsOf(200, 200, (x, y) => scenery()(2 * x, 2 * y)));
    const logo = thumbnailOf(pixelsOf(99, 99, (x, y) => (inSquare(x, y, 30, 30, 40) ? 0 : 255)));
    assert.ok(detailedShare(large) > 0.5 && detailedShare(logo) < 0.15);
    assert.ok(showTheSame(large, small));
    assert.ok(!showTheSame(large, thumbnailOf(pixelsOf(400, 400, scenery(1)))));
  });
});

describe('the size of an SVG', () => {
  const sizes: Record<string, number[] | undefined> = {
    '<svg width="200" height=\'100px\' viewBox="0 0 1 1">': [200, 100],
    '<svg width="1in" height="72pt">': [96, 96],
    '<svg width="2em" height="1e1">': [32, 10],
    '<svg width="100%" height="100%" viewBox=" -5,-5 30, 10 ">': [30, 10],
    '<!-- <svg width="1" height="1"> --><s:svg a=">" stroke-width="9"\nviewBox="0 0 4 3">': [4, 3],
    '<svg width="0" height="0"><svg width="5" height="5">': undefined,
    '<svg/>': undefined,
  };
  for (const [markup, size] of Object.entries(sizes)) {
    it(`is ${size?.join('×') ?? 'unknown'} for ${JSON.stringify(markup)}`, () => {
      assert.deepEqual(declaredSize(markup), size && { width: size[0], height: size[1] });
    });
  }

  it('is written into the root element alone', () => {
    assert.equal(
      withSize('<svg stroke-width="2" width="100%"><rect width="1"/></svg>', {
        width: 4,
        height: 3,
      }),
      '<svg width="4" height="3" xmlns="http://www.w3.org/2000/svg" stroke-width="2" ><rect width="1"/></svg>',
    );
  });

  it('reaches as far as the drawing does, with its margin, on any background', () => {
    for (const ground of [CLEAR, 255]) {
      const sheet = pixelsOf(200, 200, (x, y) => (inSquare(x, y, 10, 5, 50) ? 90 : ground));
      assert.deepEqual(paintedSize(sheet), { width: 70, height: 60 });
    }
  });
});
