import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { DIRECTIONS } from '../../../webview/base/geometry';
import { Clock } from '../../../webview/engine/clock';
import { LoggedState, MOST_EVENTS } from '../../../webview/engine/log';
import { replay } from './replay';
import { Run } from '../../../webview/engine/run';
import { asJson, dealt, PLAYABLE, SPACE } from './games';

const RATES = [10, 30, 60, 144];

/** Plays timed actions as a page does: the clock is read at every frame and at every action. */
function play(game, state, script, hertz) {
  const run = new Run(game, { state, deal: {} });
  const clock = new Clock();
  const until = (ms) => run.advance(clock.ticksUntil(ms));
  let [now, frame] = [0, 0];
  for (const [waitMs, action] of script) {
    for (now += waitMs; (frame * 1000) / hertz <= now; frame++) until((frame * 1000) / hertz);
    until(now);
    if (action === 'pause') run[run.phase === 'paused' ? 'resume' : 'pause']('player');
    else if (action) run.hear(action);
  }
  return run;
}

function scripts({ width, height }) {
  // Exactly on the steps of the snakes, on the Racer's rows and repeats, on a frame, or anywhere.
  const beat = fc.tuple(fc.constantFrom(250, 1000 / 12, 500, 120, 50, 1000 / 60), fc.nat(5));
  const wait = fc.oneof(
    beat.map(([ms, count]) => ms * count),
    fc.double({ min: 0, max: 400, noNaN: true }),
  );
  // A little beyond the board, so that the walls are met.
  const along = (length) =>
    fc.integer({ min: -100, max: 1100 }).map((part) => (part * length) / 997);
  const at = fc.record({ x: along(width), y: along(height) });
  const record = (input, types, rest) =>
    fc.record({ input: fc.constantFrom(...input), type: fc.constantFrom(...types), ...rest });
  const key = record(['keys'], ['press', 'press', 'release'], {
    direction: fc.constantFrom(...DIRECTIONS),
  });
  const pointer = record(['mouse', 'hand'], ['point', 'point', 'grab', 'drop', 'palm'], {
    at,
    fist: fc.boolean(),
  });
  const other = fc.oneof(
    record(['keys'], ['letter', 'confirm', 'lift'], { letter: fc.constantFrom(...'uytv') }),
    fc.constant('pause'),
  );
  const of = (...kinds) =>
    fc.array(fc.tuple(wait, fc.oneof(...kinds)), { minLength: 12, maxLength: 30 });
  const drags = fc.array(fc.tuple(wait, at, at), { minLength: 4, maxLength: 8 }).map((all) =>
    all.flatMap(([ms, from, to]) => [
      [ms, { input: 'mouse', type: 'grab', at: from }],
      [ms, { input: 'mouse', type: 'drop', at: to }],
    ]),
  );
  return fc.oneof(of(key), of(pointer), of(key, key, pointer, other), drags);
}

describe('the same timed input', () => {
  for (const id of GAME_IDS) {
    it(`gives one state at ${RATES.join(', ')} frames a second, and so does its log: ${id}`, async () => {
      const game = PLAYABLE[id];
      const modes = GAMES[id].modes
        .map((mode) => mode.id)
        .filter((mode) => !/^[56]|00|slide/.test(mode));
      const deals = fc.record({ mode: fc.constantFrom(...modes), seed: fc.nat(1000) });
      const extent = game.extent(await dealt(id, { mode: modes[0], seed: 1 }), SPACE);
      const runs = [];
      await fc.assert(
        fc.asyncProperty(deals, scripts(extent), async (deal, script) => {
          const state = await dealt(id, deal);
          const [run, ...others] = RATES.map((hertz) => play(game, state, script, hertz));
          for (const other of others)
            assert.deepEqual(
              [other.phase, other.state, other.log],
              [run.phase, run.state, run.log],
            );
          assert.deepEqual(asJson(replay(game.rules, asJson(run.log))), asJson(run.state));
          runs.push(run);
        }),
        { seed: 11, numRuns: 40 },
      );
      assert.ok(runs.filter(({ log }) => log.events.length > 3 && log.ticks > 200).length >= 10);
      const atWall =
        {
          trail: ({ glide, head }) => glide && [20, 1260].includes(head.x),
          racer: ({ column }) => column === 1 || column === 6,
        }[id] ??
        (GAMES[id].isTurnBased && (({ done }) => done.length > 0));
      assert.ok(runs.some(({ state }) => (atWall ? atWall(state) : state.outcome === 'lost')));
    });
  }

  it('makes exactly a second’s steps in a second, at every speed and frame rate', async () => {
    for (const [game, speeds] of Object.entries({ snake: [3, 4, 6], classic: [8, 12, 18] })) {
      for (const [index, speed] of ['slow', 'normal', 'fast'].entries()) {
        const state = await dealt(game, { mode: `${speed}.large.wrap`, seed: 1 });
        const right = { input: 'keys', type: 'press', direction: 'right' };
        for (const hertz of RATES) {
          const { head } = play(PLAYABLE[game], state, [[0, right], [1000]], hertz).state;
          assert.equal(head - state.head, speeds[index], `${game}, ${speed}, ${hertz} Hz`);
        }
      }
    }
  });
});

describe('a full log', () => {
  it('begins again, and still leads to the state', () => {
    const rules = { act: (sum, n) => sum + n, advance: (sum) => (sum * 3) % 1009 };
    const logged = new LoggedState(rules, 1);
    for (let n = 0; n < MOST_EVENTS + 5; n++) {
      logged.apply(n);
      logged.tick();
    }
    assert.deepEqual([logged.log.events.length, replay(rules, logged.log)], [5, logged.state]);
  });
});
