import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { act, advance, outcome, score } from '../../../webview/games/trail/rules';
import { dealt } from '../engine/games';

const passing = (snake, ms) =>
  Array.from({ length: ms / 100 }).reduce((now) => advance(now, 100), snake);
const started = async (seed) =>
  act(await dealt('trail', { mode: 'rush', seed }), { type: 'mouse', at: { x: 30, y: 30 } });

describe('Rush in the Trail', () => {
  it('raises the worth with each doughnut in a row, up to 5, and starts again after a miss', async () => {
    const worths = new Set();
    const check = async (seed, waits) => {
      let [snake, worth] = [await started(seed), 1];
      for (const ms of waits) {
        const { food } = snake;
        snake = passing(snake, ms);
        assert.equal(snake.food !== food, ms >= 4000);
        if (ms >= 4000) worth = 1;
        // It jumps to the doughnut's side, so that its body is never in the way.
        const head = { x: snake.food.x - 56, y: snake.food.y };
        const beside = { ...snake, head, path: { points: [head], dropped: 0 }, contacts: [] };
        snake = act(beside, { type: 'mouse', at: { x: head.x + 30, y: head.y } });
        assert.equal(score(snake) - score(beside), worth);
        worths.add(worth);
        worth = Math.min(5, worth + 1);
      }
    };
    const waits = fc.array(fc.constantFrom(0, 500, 2000, 3900, 4000), {
      minLength: 8,
      maxLength: 12,
    });
    await fc.assert(fc.asyncProperty(fc.nat(), waits, check), { seed: 13, numRuns: 40 });
    assert.equal(worths.size, 5);
  });

  it('has doughnuts that shrink, and ends after a minute', async () => {
    const snake = await started(1);
    const head = { x: snake.food.x - 80, y: snake.food.y };
    const near = { ...snake, head, path: { points: [head], dropped: 0 } };
    const graze = { type: 'mouse', at: { x: head.x + 30, y: head.y } };
    assert.deepEqual(
      [0, 3000].map((ms) => score(act(passing(near, ms), graze))),
      [1, 0],
    );
    assert.deepEqual(
      [59_900, 60_000].map((ms) => outcome(passing(snake, ms))),
      [undefined, 'won'],
    );
  });
});
