import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { formatMatrix, raceMatrix } from '../../../webview/games/racer/matrix';
import * as rules from '../../../webview/games/racer/rules';
import { columnsAfter, hold, letGo, raceAt, tap } from './driving';

const { advance, distanceOf, newRace, outcome, release, score } = rules;

describe('Racer: speed', () => {
  it('ticks as the rules say at every distance, boosted or not', () => {
    const cruising = [500, 450, 400, 350, 300, 250, 200, 150, 100, 100, 100];
    const boosted = [200, 150, 100, 100, 100, 100, 100, 100, 100, 100, 100];
    for (const ticks of [cruising, boosted]) {
      let race = ticks === boosted ? hold(newRace(1), 'up') : newRace(1);
      for (let distance = 0; distance < 550; distance++) {
        race = { ...race, track: { ...race.track, obstacles: [] } };
        race = advance(race, ticks[Math.floor(distance / 50)]! - 1);
        assert.equal(distanceOf(race), distance);
        race = advance(race, 1);
        assert.equal(distanceOf(race), distance + 1);
      }
    }
  });

  it('passes the rest of a tick at the new speed when the boost changes', () => {
    const boosting = hold(advance(newRace(1), 250), 'up');
    assert.deepEqual(
      [99, 100].map((ms) => distanceOf(advance(boosting, ms))),
      [0, 1],
    );
    const eased = letGo(advance(boosting, 50), 'up');
    assert.deepEqual(
      [124, 125].map((ms) => distanceOf(advance(eased, ms))),
      [0, 1],
    );
  });
});

describe('Racer: steering', () => {
  it('starts in column 4, moves at once, and stays within 1 to 6', () => {
    assert.equal(newRace(1).column, 4);
    assert.deepEqual([tap(raceAt(0), 'left').column, tap(raceAt(0), 'right').column], [3, 5]);
    assert.equal(advance(hold(raceAt(0), 'left'), 2000).column, 1);
    assert.equal(advance(hold(raceAt(0), 'right'), 2000).column, 6);
  });

  it('repeats a held key after 120 ms, then every 50 ms, until it is let go', () => {
    const race = hold(raceAt(0, 1), 'right');
    assert.deepEqual(columnsAfter(race, 119, 1, 49, 1, 50), [2, 3, 3, 4, 5]);
    assert.equal(advance(letGo(advance(race, 130), 'right'), 1000).column, 3);
  });

  it('obeys the later of two held keys, and then the other', () => {
    const both = hold(hold(raceAt(0), 'left'), 'right');
    assert.deepEqual(columnsAfter(both, 0, 120), [4, 5]);
    assert.deepEqual(columnsAfter(letGo(advance(both, 100), 'right'), 119, 1), [4, 3]);
    assert.deepEqual(columnsAfter(letGo(advance(both, 100), 'left'), 19, 1), [4, 5]);
  });

  it('keeps a move into an obstacle alongside until that row has passed', () => {
    const race = tap(raceAt(20, 2, { row: 20, first: 3, last: 6 }), 'right');
    assert.deepEqual(columnsAfter(race, 499, 1, 400), [2, 3, 3]);
    assert.deepEqual(columnsAfter(tap(race, 'left'), 0, 900), [1, 1]);
  });

  it('lets go of keys and boost on a pause', () => {
    const race = advance(release(hold(hold(raceAt(0), 'left'), 'up')), 499);
    assert.deepEqual([race.column, distanceOf(race)], [3, 0]);
  });
});

describe('Racer: the end', () => {
  const obstacle = { row: 21, first: 3, last: 4 };

  it('comes as a row arrives with an obstacle in the car’s column, and nothing moves after', () => {
    assert.equal(outcome(advance(raceAt(20, 4, obstacle), 499)), undefined);
    assert.equal(outcome(advance(raceAt(20, 5, obstacle), 1000)), undefined);
    const crashed = advance(raceAt(20, 4, obstacle), 5000);
    assert.deepEqual([outcome(crashed), score(crashed)], ['lost', 13]);
    assert.equal(advance(hold(crashed, 'right'), 1000), crashed);
  });

  it('scores the rows passed beyond the first 8', () => {
    assert.deepEqual(
      [0, 8, 9, 70].map((distance) => score(raceAt(distance))),
      [0, 0, 1, 62],
    );
  });
});

describe('Racer: the page and the saved game', () => {
  it('describes the matrix from the far row', () => {
    assert.equal(
      formatMatrix(raceMatrix(raceAt(9, 2, { row: 14, first: 3, last: 6 }))),
      '......../B......B/B..XXXXB/......../......../B......B/B......B/..C.....',
    );
  });

  it('goes on from a saved game as if it had not stopped', () => {
    const race = advance(hold(hold(newRace(7), 'up'), 'left'), 1030);
    const restored = v.parse(rules.schema, JSON.parse(JSON.stringify(race)));
    assert.deepEqual(raceMatrix(advance(restored, 900)), raceMatrix(advance(race, 900)));
    for (const damage of [{ column: 7 }, { untilTickMs: -1 }, { track: undefined }]) {
      assert.equal(v.is(rules.schema, { ...race, ...damage }), false);
    }
  });
});
