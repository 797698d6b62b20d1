import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { overlap, unionOf } from '../../../webview/base/area';
import { OPPOSITE } from '../../../webview/base/geometry';
import {
  boundsOf,
  cutFor,
  frameOf,
  neighbourOf,
  pieceCount,
  piecesOf,
} from '../../../webview/games/jigsaw/rules/cut';
import { encloses, shapeOf } from '../../../webview/games/jigsaw/rules/outline';
import { areaOf } from '../../../webview/games/jigsaw/rules/state';
import { tableOf } from '../../../webview/games/jigsaw/rules/table';
import { aspects, COUNTS, cuts, dealOf, seeded } from './support';

const surfaceOf = (outline) =>
  outline.reduce(
    (sum, { x, y }, at) => sum + outline.at(at - 1).x * y - outline.at(at - 1).y * x,
    0,
  ) / 2;

describe('a jigsaw’s cut', () => {
  it('has about as many pieces as asked, in nearly square cells of the image’s proportions', () => {
    fc.assert(
      fc.property(fc.constantFrom(...COUNTS), aspects, (count, aspect) => {
        const cut = cutFor(count, aspect, 0);
        const { width, height } = frameOf(cut);
        assert.ok(Math.abs(pieceCount(cut) / count - 1) <= 0.17, `${pieceCount(cut)} pieces`);
        assert.ok(cut.cellHeight > 700 && cut.cellHeight < 1430, `${cut.cellHeight}`);
        assert.ok(Math.abs(width / height / aspect - 1) < 0.001);
      }),
      seeded(500),
    );
    assert.deepEqual(cutFor(24, 1.5, 0), { seed: 0, columns: 6, rows: 4, cellHeight: 1000 });
  });

  it('tiles the image exactly: the areas add up, and each point is in one piece', () => {
    const fraction = fc.integer({ min: 1, max: 99_990 }).map((part) => part / 99_991);
    const points = fc.array(fc.tuple(fraction, fraction), { minLength: 60, maxLength: 60 });
    fc.assert(
      fc.property(cuts(), points, (cut, fractions) => {
        const { width, height } = frameOf(cut);
        const outlines = piecesOf(cut).map((piece) => shapeOf(cut, piece).outline);
        const total = outlines.reduce((sum, outline) => sum + surfaceOf(outline), 0);
        assert.ok(Math.abs(total / (width * height) - 1) < 1e-9);
        for (const [across, down] of fractions) {
          const point = { x: across * width, y: down * height };
          assert.equal(outlines.filter((outline) => encloses(outline, point)).length, 1);
        }
        for (const [piece, outline] of outlines.entries()) {
          const room = overlap(boundsOf(cut, piece), frameOf(cut));
          const isIn = ({ x, y }) =>
            x >= room.x && y >= room.y && x <= room.x + room.width && y <= room.y + room.height;
          assert.ok(outline.every(isIn));
        }
      }),
      seeded(20),
    );
  });

  it('gives each inner edge a tab of its own, from the seed', () => {
    const cut = cutFor(24, 1.5, 7);
    for (const piece of piecesOf(cut)) {
      for (const [side, kind] of Object.entries(shapeOf(cut, piece).sides)) {
        const other = neighbourOf(cut, piece, side);
        const facing = other === undefined ? 'nothing' : shapeOf(cut, other).sides[OPPOSITE[side]];
        assert.equal(facing, { straight: 'nothing', tab: 'socket', socket: 'tab' }[kind]);
      }
    }
    const surfaces = (of) =>
      piecesOf(of).map((piece) => Math.round(surfaceOf(shapeOf(of, piece).outline)));
    assert.equal(new Set(surfaces(cut)).size, 24);
    assert.deepEqual(surfaces({ ...cut }), surfaces(cut));
    assert.notDeepEqual(surfaces({ ...cut, seed: 8 }), surfaces(cut));
  });

  it('has the outlines that a saved game was played with', () => {
    const cut = cutFor(24, 1.5, 7);
    const shapes = JSON.stringify(piecesOf(cut).map((piece) => shapeOf(cut, piece)));
    assert.equal(hash('sha1', shapes), '17fcd893be013350867476b011feb72c681152d6');
  });

  it('is dealt around an empty frame, with no piece on another, for a panel of any shape', () => {
    fc.assert(
      fc.property(cuts(), aspects, (cut, aspect) => {
        const areas = [
          frameOf(cut),
          ...dealOf(cut, aspect).groups.map((group) => areaOf(cut, group)),
        ];
        assert.equal(areas.length, pieceCount(cut) + 1);
        assert.ok(
          areas.every((area, at) => !areas.slice(at + 1).some((other) => overlap(area, other))),
        );
        assert.deepEqual(unionOf([tableOf(cut), ...areas]), tableOf(cut));
      }),
      seeded(40),
    );
  });
});
