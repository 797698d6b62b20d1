import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { gameCode } from '../../../src/common/gameCode';
import { NONOGRAM_SIZES } from '../../../src/common/games/nonogram';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { iconPicture } from '../../../webview/games/nonogram/icons/icons';
import { isFilledIn, packGrid } from '../../../webview/games/nonogram/icons/packing';
import { ICONS } from '../../../webview/games/nonogram/icons/table';
import { marksOf } from '../../../webview/games/nonogram/rules/rating';
import { solve } from '../../../webview/games/nonogram/rules/solver';
import { fairGridOf, readsWell } from '../../../webview/games/nonogram/shape/fairGrid';
import { shapeIn } from '../../../webview/games/nonogram/shape/finding';
import { isSameOutline, outlineOf } from '../../../webview/games/nonogram/shape/outline';
import { dealt } from '../engine/games';
import { faultOf } from './reference';

const [CLEAR, BLACK, WHITE] = [
  [0, 0, 0, 0],
  [0, 0, 0, 255],
  [255, 255, 255, 255],
];
const [BLUE, YELLOW] = [
  [30, 90, 200, 255],
  [250, 220, 60, 255],
];

function image(width: number, height: number, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++)
    data.set(colourAt(at % width, Math.floor(at / width)), 4 * at);
  return { width, height, data };
}

const BOAT = [
  '....#.....',
  '....##....',
  '..#.###...',
  '.##.####..',
  '###.#####.',
  '....#.....',
  '##########',
  '.##.##.##.',
  '.########.',
  '..######..',
];
const isBoat = (x, y, cell = 8) => BOAT[Math.floor(y / cell)]?.[Math.floor(x / cell)] === '#';
const rowsOf = ({ cells }) =>
  cells
    .map((cell) => (cell ? '#' : '.'))
    .join('')
    .match(/.{10}/g);

describe('the deal of an image', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const colour = fc.tuple(byte, byte, byte, fc.constantFrom(255, 255, 255, 90, 0));
  const side = fc.integer({ min: 1, max: 90 });
  const PATTERNS = {
    noise: (random, grain) => {
      const density = random.fraction();
      const blocks = Array.from({ length: 8100 }, () => random.fraction() < density);
      return (x, y) => blocks[Math.floor(y / grain) * 90 + Math.floor(x / grain)];
    },
    checks: (_, grain) => (x, y) => (Math.floor(x / grain) + Math.floor(y / grain)) % 2,
    stripes: (random, grain) => {
      const slope = random.integer(-2, 2);
      return (x, y) => Math.floor((900 + x + slope * y) / grain) % 2;
    },
    diagonal: (_, grain) => (x, y) => Math.abs(x - y) < grain,
    dots: (random, grain) => {
      const point = () => [random.integer(0, 60), random.integer(0, 60)];
      const dots = [[0, 0], ...Array.from({ length: random.integer(0, 9) }, point)];
      return (x, y) => dots.some(([a, b]) => Math.hypot(x - a, y - b) < grain);
    },
    ring: (_, grain) => (x, y) => Math.abs(Math.hypot(x - 30, y - 30) - 25) < grain / 2,
    gradient: () => (x, y) => (x + y) / 180,
  };
  const images = fc
    .record({
      width: side,
      height: side,
      pattern: fc.constantFrom(...Object.keys(PATTERNS)),
      grain: fc.integer({ min: 1, max: 9 }),
      seed: fc.nat(),
      colours: fc.tuple(colour, colour),
    })
    .map(({ width, height, pattern, grain, seed, colours: [ground, ink] }) => {
      const inkAt = PATTERNS[pattern](resumeRandom(seedRandom(seed)), grain);
      return image(width, height, (x, y) =>
        ground.map((own, channel) => own + (ink[channel] - own) * inkAt(x, y)),
      );
    });

  it('is solved by line logic alone, and is filled within the bounds, at every size', async () => {
    let deals = 0;
    await fc.assert(
      fc.asyncProperty(images, async (pixels) => {
        const shape = await shapeIn(pixels);
        for (const size of shape ? NONOGRAM_SIZES : []) {
          const grid = await fairGridOf(shape, size);
          assert.equal(grid.clues.length, 2 * size);
          assert.equal(faultOf(grid.clues), undefined);
          deals += 1;
        }
      }),
      { seed: 25, numRuns: 80, endOnFailure: true },
    );
    assert.ok(deals > 150, `${deals}`);
  });

  it('is none for one flat colour, a JPEG’s ripple on it, or nothing at all', async () => {
    const ripple = (x, y) => [200 + ((x * y) % 3), 200, 200, 255];
    for (const colourAt of [() => BLUE, () => CLEAR, () => [9, 9, 9, 90], ripple])
      assert.equal(await shapeIn(image(50, 40, colourAt)), undefined);
  });

  const isTile = (x, y) => Math.min(x, y, 119 - x, 119 - y) > 3;
  const isLetters = (x, y) => x > 110 && y > 20 && y < 60 && x % 12 < 5;
  const LOGOS = {
    'on nothing': image(80, 80, (x, y) => (isBoat(x, y) ? BLACK : CLEAR)),
    'in white': image(80, 80, (x, y) => (isBoat(x, y) ? WHITE : CLEAR)),
    'off centre on a dark ground': image(160, 120, (x, y) =>
      isBoat(x - 9, y - 30) ? YELLOW : BLACK,
    ),
    'in two colours': image(80, 80, (x, y) => (isBoat(x, y) ? (y < 48 ? YELLOW : BLUE) : CLEAR)),
    'on a tile': image(120, 120, (x, y) =>
      isBoat(x - 20, y - 20) ? WHITE : isTile(x, y) ? BLUE : CLEAR,
    ),
    'before a name': image(300, 80, (x, y) => (isBoat(x, y) || isLetters(x, y) ? BLUE : CLEAR)),
  };
  for (const [name, pixels] of Object.entries(LOGOS)) {
    it(`is the mark of a logo ${name}, and is known again`, async () => {
      const shape = await shapeIn(pixels)!;
      const grid = await fairGridOf(shape, 10);
      assert.deepEqual([rowsOf(grid), readsWell(grid)], [BOAT, true]);
      assert.ok(isSameOutline(outlineOf(shape), outlineOf(await shapeIn(LOGOS['on nothing']))));
    });
  }

  it('leaves out a plain outline’s second colour only where the rest then tells more', async () => {
    const inkOf = async (colourAt) => (await shapeIn(image(80, 80, colourAt))).ink.values;
    const isHead = (x, y) => y < 50 && Math.abs(x - 40) < 0.8 * y;
    const isStem = (x, y) => y >= 50 && Math.abs(x - 40) < 14;
    const arrow = await inkOf((x, y) => (isHead(x, y) ? YELLOW : isStem(x, y) ? BLUE : CLEAR));
    assert.deepEqual([arrow[30 * 80 + 40], arrow[70 * 80 + 40]], [1, 1]);

    const isDisc = (x, y) => Math.hypot(x - 40, y - 40) < 38;
    const ball = await inkOf((x, y) => (isDisc(x, y) ? (x % 24 < 8 ? BLUE : YELLOW) : CLEAR));
    assert.deepEqual([ball[40 * 80 + 40], ball[40 * 80 + 28]], [1, 0]);
  });

  it('tells one logo from another, and from an image’s digest', async () => {
    const turned = await shapeIn(image(80, 80, (x, y) => (isBoat(y, x) ? BLACK : CLEAR)));
    const outline = outlineOf(await shapeIn(LOGOS['on nothing']));
    assert.match(outline, /^[0-9a-z]{1,32}$/);
    assert.ok(
      !isSameOutline(outline, outlineOf(turned)) && !isSameOutline(outline, 'a'.repeat(32)),
    );
  });

  it('does not read well from thin lines, or from a plain block', async () => {
    const thin = (x, y) => Math.abs(Math.hypot(x - 80, y - 80) - 60) < 2 || Math.abs(x - y) < 2;
    for (const isInk of [thin, (x, y) => x > 20 && y > 20]) {
      const shape = await shapeIn(image(160, 160, (x, y) => (isInk(x, y) ? BLACK : CLEAR)));
      assert.equal(readsWell(await fairGridOf(shape, 15)), false);
    }
  });
});

describe('the icon set', () => {
  const FIRST_DAY = 20_818;
  const year = Array.from({ length: 365 }, (_, later) => FIRST_DAY + later);

  it('gives a fair challenge, with three marks to reach, on each day of a year, and none twice', async () => {
    const seen = new Set();
    for (const day of year) {
      const state = await dealt('nonogram', { mode: 'challenge', seed: day, day });
      const { clues } = state.picture;
      assert.deepEqual([clues.length, faultOf(clues), state.isSprint], [30, undefined, true]);
      assert.ok(solve(clues).passes >= 4, state.picture.name);
      const [bronze, silver, gold] = marksOf(state);
      assert.ok(1 < bronze && bronze < silver && silver < gold && gold < 900, `${day}`);
      seen.add(JSON.stringify(clues));
    }
    assert.equal(seen.size, year.length);
  });

  it('has a fair deal of each icon at every size, and an outline to show', () => {
    ICONS.forEach(([name, path], seed) => {
      assert.match(path, /^M/i, name);
      for (const size of NONOGRAM_SIZES) {
        const { cells, isFair } = solve(iconPicture(seed, size).clues);
        const share = cells.filter(Boolean).length / cells.length;
        assert.ok(isFair && share >= 0.25 && share <= 0.75, `${name} at ${size}`);
      }
    });
  });

  it('gives every code and every day the deal and the marks that it was released with', async () => {
    const hash = createHash('sha256');
    for (let seed = 0; seed < 2 * ICONS.length; seed += 1) {
      for (const mode of ['10', '15', '20', 'challenge']) {
        const state = await dealt('nonogram', { mode, seed });
        hash.update(JSON.stringify([state.picture.clues, state.isSprint && marksOf(state)]));
      }
    }
    assert.equal(hash.digest('hex').slice(0, 16), '14a4f0584c3fdbc4');
    assert.equal(gameCode('nonogram', { mode: '15', seed: 7 }), '6000-0007-QW');
  });

  it('packs a grid without loss', () => {
    fc.assert(
      fc.property(fc.array(fc.boolean(), { maxLength: 400 }), (cells) =>
        cells.every((cell, place) => isFilledIn(packGrid(cells), place) === cell),
      ),
      { seed: 25 },
    );
  });
});
