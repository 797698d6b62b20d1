import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { medalOf } from '../../../src/common/medals';
import { DIRECTIONS } from '../../../webview/base/geometry';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { earnedIn } from '../../../webview/engine/game';
import { drive } from '../../../webview/games/racer/rules/bot';
import { planWay } from '../../../webview/games/snake/rules/bot';
import { dealt, PLAYABLE } from '../../unit/engine/games';
import { afterPreview, click, solveUnaided } from '../../unit/puzzle/support';

const FIRST_DAY = 20_814;

/** Plays a real-time game for at most this long, until it has the gold. `think` gives the next intents. */
function play(game, state, think, { stepMs, ms, gold }) {
  for (let now = 0; now < ms && !game.rules.outcome(state); now += stepMs) {
    state = game.rules.advance(think(state).reduce(game.rules.act, state), stepMs);
    if (earnedIn(game, state).score >= gold) break;
  }
  return state;
}

const key = (direction, down) => ({ type: 'key', direction, down });

/** For each part: one who plays well, and those who do not look at the game. */
const PLAYERS = {
  classic(game, state, gold, random) {
    const pace = { stepMs: state.stepMs, ms: 120_000, gold };
    let way = [];
    const hunt = (snake) => [{ turn: (way = way.length > 1 ? way.slice(1) : planWay(snake))[0] }];
    const mash = () =>
      random.fraction() < 0.3 ? [{ turn: DIRECTIONS[random.integer(0, 3)] }] : [];
    const idle = DIRECTIONS.map((turn) => () => [{ turn }]);
    return [hunt, mash, ...idle].map((think) => play(game, state, think, pace));
  },
  // The good driver taps a key at most every 80 ms, where the marks come from one who points.
  racer(game, state, gold, random) {
    const tap = (direction) => [key(direction, true), key(direction, false)];
    const steer = (race) => {
      const { lane, boost } = drive(race);
      return [
        key('up', boost),
        ...(lane === race.column ? [] : tap(lane < race.column ? 'left' : 'right')),
      ];
    };
    const mash = () =>
      random.fraction() < 0.2 ? tap(random.fraction() < 0.5 ? 'left' : 'right') : [];
    const idle = [[], [key('up', true)], [key('left', true)], [key('right', true)]].map(
      (held) => () => held,
    );
    return [steer, mash, ...idle].map((think) =>
      play(game, state, think, { stepMs: 80, ms: 120_000, gold }),
    );
  },
  puzzle({ rules }, dealtState, gold, random) {
    const state = afterPreview(dealtState);
    let fumbled = state;
    for (let move = 0; move < 12; move++) {
      const place = 3 * random.integer(0, 2) + random.integer(0, 1);
      fumbled = click(fumbled, place, place + 1);
    }
    const solveIn = (from, seconds) => solveUnaided(rules.advance(from, seconds * 1000));
    return [solveIn(state, 20), solveIn(fumbled, 45), solveIn(state, 70), state];
  },
};

describe('the marks of the challenge, on 365 dates', () => {
  for (const [id, players] of Object.entries(PLAYERS)) {
    it(`give gold for good play, and no bronze for none: ${id}`, async () => {
      const game = PLAYABLE[id];
      const random = resumeRandom(seedRandom(13));
      let lucky = 0;
      const golds = [];
      for (let day = FIRST_DAY; day < FIRST_DAY + 365; day++) {
        const state = await dealt(id, { mode: 'challenge', seed: day });
        const marks = game.marks(state);
        const [good, blind, ...idle] = players(game, state, marks[2], random).map((end) =>
          medalOf(marks, earnedIn(game, end)?.score ?? 0),
        );
        assert.ok(marks[0] > 1 && marks[0] < marks[1] && marks[1] < marks[2], `${day}: ${marks}`);
        assert.deepEqual([good, Math.max(...idle)], [3, 0], `${day}: ${marks}`);
        if (blind > 0) lucky++;
        golds.push(marks[2]);
      }
      // A rally is as hard on one day as on another.
      if (id === 'racer') assert.ok(Math.max(...golds) < 1.25 * Math.min(...golds), `${golds}`);
      assert.ok(lucky <= 7, `Blind play won a medal on ${lucky} days.`);
    });
  }
});
