import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { raceMatrix } from '../../../webview/games/racer/matrix';
import {
  act,
  advance,
  distanceOf,
  newRally,
  outcome,
  score,
} from '../../../webview/games/racer/rules';
import { drive } from '../../../webview/games/racer/rules/bot';

describe('a rally', () => {
  it('starts at 0.3 s a row', () => {
    assert.deepEqual(
      [299, 300].map((ms) => distanceOf(advance(newRally(1), ms))),
      [0, 1],
    );
  });

  it('counts a boosted row double, and adds one right beside an obstacle', () => {
    const gains = new Set();
    const check = (seed, boosts) => {
      let race = newRally(seed);
      for (const boost of boosts) {
        race = act(race, { ...drive(race), boost });
        race = advance(race, race.untilTickMs - 0.5);
        if (outcome(race)) return;
        const beside = /XC|CX/.test(raceMatrix(race).at(-1).join(''));
        const gain = distanceOf(race) < 8 ? 0 : 1 + Number(boost) + Number(beside);
        assert.equal(score((race = advance(race, 0.5))) - before, gain);
        before = score(race);
        gains.add(gain);
      }
    };
    let before;
    const boosts = fc.array(fc.boolean(), { minLength: 60, maxLength: 120 });
    fc.assert(
      fc.property(fc.nat(), boosts, check).beforeEach(() => void (before = 0)),
      { seed: 13, numRuns: 40 },
    );
    assert.deepEqual([...gains].sort(), [0, 1, 2, 3]);
  });
});
