import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { modeOf } from '../../../src/common/catalog';
import { SNAKE } from '../../../src/common/games/snakes';
import { PRESETS } from '../../../webview/games/snake/rules/presets';
import { dealSnake, rules } from '../../../webview/games/snake/rules';
import { spineOf, visibleShifts } from '../../../webview/games/snake/spine';
import { DIRECTIONS, OPPOSITE } from '../../../webview/base/geometry';
import { cellOf, placeAt } from '../../../webview/base/grid';

const { act, advance, outcome } = rules;
const seeded = { seed: 20, numRuns: 150 };

const deal = (preset, mode = 'normal.medium.solid', seed = 1) =>
  dealSnake(PRESETS[preset], seed, modeOf(preset, mode).choices);
const step = (snake) => advance(snake, snake.stepMs);
const turn = (snake, ...turns) =>
  turns.reduce((s, direction) => act(s, { turn: direction }), snake);
const headOf = (snake) => cellOf(snake.size, snake.head);

/** A snake laid on these cells, head first. */
function laid(cells, heading, rest = {}) {
  const base = { ...deal('snake'), food: 0, ...rest };
  const [head, ...body] = cells.map(([x, y]) => placeAt(base.size, { x, y }));
  return { ...base, head, body, heading };
}

const coordinate = fc.double({ min: -5, max: 30, noNaN: true });
const intent = fc.oneof(
  fc.record({ turn: fc.constantFrom(...DIRECTIONS) }),
  fc.record({ follow: fc.record({ x: coordinate, y: coordinate }) }),
);
const game = fc.record({
  preset: fc.constantFrom('snake', 'classic'),
  mode: fc.constantFrom(...SNAKE.modes.filter(({ choices }) => choices.speed)),
  seed: fc.nat(),
  moves: fc.array(fc.array(intent, { maxLength: 3 }), { minLength: 20, maxLength: 80 }),
});

/** Every state of a game, on a board so small that the snake meets food often. */
function playOut({ preset, mode, seed, moves }) {
  const sizes = { small: 5, medium: 7, large: 9 };
  const states = [dealSnake({ ...PRESETS[preset], sizes }, seed, mode.choices)];
  for (const intents of moves) states.push(step(intents.reduce(act, states.at(-1))));
  return states;
}

describe('the grid snakes', () => {
  it('start in the centre with one cell, on the stated boards', () => {
    assert.deepEqual([deal('snake').size, deal('snake').stepMs], [25, 250]);
    assert.deepEqual([deal('classic').size, deal('classic').stepMs], [45, 1000 / 12]);
    assert.deepEqual(headOf(deal('snake')), { x: 12, y: 12 });
    assert.deepEqual(headOf(step(deal('classic'))), { x: 23, y: 22 });
    assert.deepEqual(deal('classic').body, []);
  });

  it('never reverse, never lie on their food or on themselves, and can be saved', () => {
    fc.assert(
      fc.property(game, (played) => {
        playOut(played).reduce((before, after) => {
          if (before.heading) assert.notEqual(after.heading, OPPOSITE[before.heading]);
          const cells = [after.head, ...after.body];
          assert.ok(!cells.includes(after.food));
          assert.equal(new Set(cells).size, cells.length);
          assert.equal(cells.length + after.stillToGrow, 1 + after.score * after.growth);
          assert.ok(v.is(rules.schema, JSON.parse(JSON.stringify(after))));
          return after;
        });
      }),
      seeded,
    );
  });

  it('give the same game for the same seed, and another for another', () => {
    fc.assert(
      fc.property(game, (played) => assert.deepEqual(playOut(played), playOut(played))),
      seeded,
    );
    const foods = [1, 2, 3, 4, 5].map((seed) => deal('classic', undefined, seed).food);
    assert.equal(new Set(foods).size, 5);
  });

  it('are won by filling the board', () => {
    // Along the top row, then back and forth, and up the left column: a tour of every cell.
    const tour = ({ x, y }, size) => {
      if (x === 0) return y === 0 ? 'right' : 'up';
      if (y % 2 === 0) return x === size - 1 ? 'down' : 'right';
      return x === 1 && y < size - 1 ? 'down' : 'left';
    };
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(4, 6), fc.constantFrom(1, 3), (seed, size, growth) => {
        const preset = { ...PRESETS.snake, growth, sizes: { medium: size } };
        let snake = dealSnake(preset, seed);
        while (!outcome(snake)) snake = step(turn(snake, tour(headOf(snake), size)));
        assert.equal(outcome(snake), 'won');
        assert.equal(snake.body.length + 1, size * size);
      }),
      { ...seeded, numRuns: 40 },
    );
  });

  it('place food on every free cell about equally often', () => {
    const counts = new Map();
    for (let seed = 0; seed < 4000; seed++) {
      const { food } = dealSnake({ ...PRESETS.snake, sizes: { medium: 3 } }, seed);
      counts.set(food, (counts.get(food) ?? 0) + 1);
    }
    assert.equal(counts.size, 8);
    for (const count of counts.values()) assert.ok(Math.abs(count - 500) < 80, `${count}`);
  });

  it('keep two quick turns in order', () => {
    const row = [14, 13, 12, 11].map((x) => [x, 12]);
    const turned = turn(laid(row, 'right'), 'up', 'left');
    assert.deepEqual(headOf(step(turned)), { x: 14, y: 11 });
    assert.deepEqual(headOf(step(step(turned))), { x: 13, y: 11 });
    assert.equal(outcome(step(step(turned))), undefined);
  });

  it('grow by three in Classic, a cell a step', () => {
    let snake = deal('classic');
    snake = { ...snake, food: snake.head + 1 };
    const lengths = [1, 2, 3, 4].map(() => (snake = step(snake)).body.length + 1);
    assert.deepEqual([lengths, snake.score], [[2, 3, 4, 4], 1]);
  });

  it('may enter the cell that the tail is leaving, but not one where it stays', () => {
    const square = [
      [5, 5],
      [6, 5],
      [6, 6],
      [5, 6],
    ];
    assert.equal(outcome(step(turn(laid(square, 'left'), 'down'))), undefined);
    assert.equal(outcome(step(turn(laid(square, 'left', { stillToGrow: 1 }), 'down'))), 'lost');
  });

  it('die at a wall, or come in on the other side', () => {
    assert.equal(outcome(step(laid([[24, 3]], 'right'))), 'lost');
    const wrapped = step(laid([[24, 3]], 'right', { wraps: true }));
    assert.deepEqual(headOf(wrapped), { x: 0, y: 3 });
    const [spine] = spineOf(wrapped, 0.5);
    assert.deepEqual(spine[0], { x: 0, y: 3.5 });
    assert.deepEqual(
      visibleShifts(spine, 25).map(({ x }) => Math.abs(x)),
      [25, 0],
    );
  });
});

describe('a snake that follows a finger', () => {
  const follow = (snake, x, y) => act(snake, { follow: { x, y } });

  it('takes the axis with the larger distance, the horizontal one on a tie', () => {
    assert.equal(step(follow(deal('snake'), 14.5, 2.5)).heading, 'up');
    assert.equal(step(follow(deal('snake'), 2.5, 22.5)).heading, 'left');
  });

  it('survives 200 steps round a finger that rests mid-board, at up to 12 cells', () => {
    const middle = fc.double({ min: 6, max: 19, noNaN: true });
    const start = fc.integer({ min: 12, max: 20 });
    const length = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(middle, middle, start, start, length, (x, y, headX, headY, cells) => {
        const row = Array.from({ length: cells }, (_, index) => [headX - index, headY]);
        let snake = follow(laid(row, 'right'), x, y);
        for (let steps = 0; steps < 200; steps++) snake = step(snake);
        assert.equal(outcome(snake), undefined);
      }),
      { ...seeded, numRuns: 300 },
    );
  });

  it('can be led off the board, and across its own body from afar', () => {
    assert.equal(outcome(step(follow(laid([[24, 3]], 'right'), 26, 3.5))), 'lost');
    const hook = [[5, 5], ...[5, 6].map((y) => [6, y]), ...[5, 4, 3].map((x) => [x, 6])];
    assert.equal(outcome(step(follow(laid(hook, 'left'), 5.5, 20))), 'lost');
  });

  it('forgets the finger when a key steers, and in a pause', () => {
    assert.equal(step(rules.release(follow(deal('classic'), 22, 2))).heading, 'right');
    assert.equal(step(turn(follow(deal('snake'), 2, 12), 'down')).heading, 'down');
  });
});
