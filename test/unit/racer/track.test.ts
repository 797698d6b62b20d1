import assert from 'node:assert/strict';
import fc from 'fast-check';
import { before, describe, it } from 'mocha';
import { advance, distanceOf, newRace, outcome } from '../../../webview/games/racer/rules';
import { newTrack, type Obstacle, scroll } from '../../../webview/games/racer/rules/track';
import { gapNear, hold, letGo, raceAt } from './driving';

const ROWS = 100_000;

function lay(seed: number, rows: number) {
  const obstacles: (Obstacle & { drawnAt: number })[] = [];
  for (let track = newTrack(seed); track.length < rows;) {
    track = scroll(track);
    const newest = track.obstacles.at(-1);
    if (newest && newest.row !== obstacles.at(-1)?.row) {
      obstacles.push({ ...newest, drawnAt: track.length - 1 });
    }
  }
  return obstacles;
}

/** Whether a key pressed as `previous` passes, on either side of it, avoids `next` at full boost. */
function canSwerve(previous: Obstacle, next: Obstacle) {
  const starts = [previous.first - 1, previous.last + 1].filter((lane) => lane >= 1 && lane <= 6);
  return starts.every((start) => {
    const gap = gapNear(next, start);
    let race = hold(raceAt(previous.row + 1, start, next), 'up');
    if (gap !== start) race = hold(race, gap < start ? 'left' : 'right');
    while (race.column !== gap && !outcome(race)) race = advance(race, 10);
    return !outcome(race);
  });
}

/** Looks at the track once a frame, and holds a key until the car is in line with the next gap. */
function drive(seed: number, rows: number, frameMs: number, boost: boolean) {
  let race = boost ? hold(newRace(seed), 'up') : newRace(seed);
  let held: 'left' | 'right' | undefined;
  while (distanceOf(race) < rows && !outcome(race)) {
    const next = race.track.obstacles.find(({ row }) => row > distanceOf(race));
    const gap = next ? gapNear(next, race.column) : race.column;
    const wanted = gap === race.column ? undefined : gap < race.column ? 'left' : 'right';
    if (held && held !== wanted) race = letGo(race, held);
    if (wanted && held !== wanted) race = hold(race, wanted);
    held = wanted;
    race = advance(race, frameMs);
  }
  return race;
}

describe('Racer: the track over 100,000 rows', () => {
  let obstacles: ReturnType<typeof lay>;
  before(() => {
    obstacles = lay(2024, ROWS);
  });

  it('starts with 8 empty rows, and may block the ninth', () => {
    const firsts = Array.from({ length: 100 }, (_, seed) => lay(seed, 60)[0]!.row);
    assert.equal(Math.min(...firsts), 8);
  });

  it('leaves at least two clear rows between obstacles', () => {
    const gaps = obstacles.slice(1).map(({ row }, index) => row - obstacles[index]!.row - 1);
    assert.equal(Math.min(...new Set(gaps)), 2);
  });

  it('blocks 40% of the eligible rows', () => {
    const barred = obstacles.reduce((sum, { row, drawnAt }) => sum + 2 + row - drawnAt, 8);
    const share = obstacles.length / (ROWS - barred);
    assert.ok(Math.abs(share - 0.4) < 0.006, `${share}`);
  });

  it('draws starts and widths as the rules say', () => {
    const expected = new Map<string, number>();
    for (let start = 1; start <= 5; start++) {
      for (let width = 2; width <= 7 - start; width++) {
        const shape = `${start}+${Math.min(width, 5)}`;
        expected.set(shape, (expected.get(shape) ?? 0) + 1 / 5 / (6 - start));
      }
    }
    const shapes = obstacles.map(({ first, last }) => `${first}+${last - first + 1}`);
    assert.deepEqual(new Set(shapes), new Set(expected.keys()));
    for (const [shape, chance] of expected) {
      const share = shapes.filter((other) => other === shape).length / shapes.length;
      assert.ok(Math.abs(share - chance) < 0.008, `${shape}: ${share} for ${chance}`);
    }
  });

  it('puts an obstacle off by a row exactly when a held key could not reach its gap', () => {
    const sample = obstacles.slice(0, 2500);
    assert.ok(sample.some(({ row, drawnAt }) => row > drawnAt));
    sample.slice(1).forEach((next, index) => {
      const inTime = canSwerve(sample[index]!, { ...next, row: next.drawnAt });
      assert.equal(next.row - next.drawnAt, inTime ? 0 : 1, `row ${next.row}`);
      assert.ok(canSwerve(sample[index]!, next), `row ${next.row}`);
    });
  });

  it('is survived by a driver who only holds keys', () => {
    const race = drive(2024, ROWS, 24, true);
    assert.equal(outcome(race), undefined);
    assert.equal(distanceOf(race), ROWS);
  });

  it('depends on the seed alone, however it is driven', () => {
    fc.assert(
      fc.property(fc.nat(2 ** 25 - 1), fc.integer({ min: 7, max: 24 }), (seed, frameMs) => {
        const boosted = drive(seed, 220, frameMs, true);
        assert.equal(distanceOf(boosted), 220);
        assert.deepEqual(drive(seed, 220, 24, false).track, boosted.track);
      }),
      { seed: 1, numRuns: 10 },
    );
    assert.notDeepEqual(lay(1, 100), lay(2, 100));
  });
});
