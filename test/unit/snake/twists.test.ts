import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { DIRECTIONS, distance } from '../../../webview/base/geometry';
import { cellOf, neighbour, placesOf } from '../../../webview/base/grid';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { dealSnake, rules } from '../../../webview/games/snake/rules';
import { planWay } from '../../../webview/games/snake/rules/bot';
import { cellsApart } from '../../../webview/games/snake/rules/placing';
import { PRESETS } from '../../../webview/games/snake/rules/presets';
import { applesOf, TWISTS } from '../../../webview/games/snake/rules/state';
import { spineOf } from '../../../webview/games/snake/spine';

const lengthOf = ({ body, stillToGrow }) => 1 + body.length + stillToGrow;
const cellsOf = (snake) => [
  snake.head,
  ...snake.body,
  ...applesOf(snake),
  ...(snake.blocks ?? []),
  ...(snake.toadstools ?? []),
];

/** Each step of a hunter who slips now and then, and who takes toadstools for apples if `isGreedy`. */
function steps(twist, { preset, seed, slips, isGreedy }) {
  const random = resumeRandom(seedRandom(seed));
  const pairs = [];
  let [snake, way] = [dealSnake(PRESETS[preset], seed, { rules: twist }), []];
  while (!snake.outcome && pairs.length < 500) {
    const seen =
      isGreedy && snake.toadstools
        ? { ...snake, apples: snake.toadstools.slice(-1), toadstools: [] }
        : snake;
    way = way.length > 1 ? way.slice(1) : planWay(seen);
    if (random.fraction() < slips) way = [DIRECTIONS[random.integer(0, 3)]];
    pairs.push([snake, (snake = rules.advance(rules.act(snake, { turn: way[0] }), snake.stepMs))]);
  }
  return pairs;
}

const games = fc.record({
  preset: fc.constantFrom('snake', 'classic'),
  seed: fc.nat(2 ** 25 - 1),
  slips: fc.constantFrom(0, 0.05, 0.2),
  isGreedy: fc.boolean(),
});

/** `check` returns true for a step that is of interest, of which there must be many. */
function forAllSteps(twist, check) {
  let met = 0;
  const run = (game) =>
    void (met += steps(twist, game).filter(([before, after]) => check(before, after)).length);
  fc.assert(fc.property(games, run), { seed: 13, numRuns: 16 });
  assert.ok(met >= 10, `Only ${met} steps were of interest.`);
}

describe('the modes of the grid snakes', () => {
  for (const twist of TWISTS) {
    it(`start three cells long, put no two things on one cell, and can be saved: ${twist}`, () => {
      assert.equal(lengthOf(dealSnake(PRESETS.snake, 1, { rules: twist })), 3);
      forAllSteps(twist, (before, after) => {
        assert.equal(new Set(cellsOf(after)).size, cellsOf(after).length);
        if (after.score === before.score) return false;
        const saved = JSON.parse(JSON.stringify(after));
        assert.deepEqual(v.parse(rules.schema, saved), saved);
        return true;
      });
    });

    it(`give two players the same apples, except where a cell is taken: ${twist}`, () => {
      let [same, all] = [0, 0];
      for (let seed = 20_814; seed < 20_822; seed++) {
        const [one, other] = [0, 0.08].map((slips) =>
          steps(twist, { preset: 'classic', seed, slips })
            .filter(([before, after]) => after.score > before.score)
            .map(([before, after]) => ({
              fresh: applesOf(after).slice(twist === 'portals' ? -2 : -1),
              taken: [...cellsOf(before), after.head],
            })),
        );
        other.slice(0, one.length).forEach(({ fresh, taken }, meal) => {
          const theirs = one[meal];
          const wasTaken =
            fresh.some((cell) => theirs.taken.includes(cell)) ||
            theirs.fresh.some((cell) => taken.includes(cell));
          if (!wasTaken) assert.deepEqual(fresh, theirs.fresh, `${seed}, meal ${meal}`);
          [same, all] = [same + Number(!wasTaken), all + 1];
        });
      }
      assert.ok(same > 30 && same > all / 2, `${same} of ${all}`);
    });
  }

  it('Blocks: every second apple leaves one, away from the head, and no cell is shut off', () => {
    forAllSteps('blocks', (before, { size, head, score, blocks }) => {
      assert.equal(blocks.length, Math.floor(score / 2));
      assert.ok(!blocks.includes(head));
      if (blocks.length === before.blocks.length) return false;
      assert.ok(cellsApart(size, head, blocks.at(-1)) > 3);
      const reached = new Set([head]);
      for (const cell of reached)
        for (const next of DIRECTIONS.map((way) => neighbour(size, cell, way)))
          if (next !== undefined && !blocks.includes(next)) reached.add(next);
      assert.equal(reached.size, placesOf(size).length - blocks.length);
      return true;
    });
  });

  it('Portals: the head comes out at the other apple, and no line is drawn across the gap', () => {
    forAllSteps('portals', (before, after) => {
      assert.equal(applesOf(after).length, 2);
      for (const line of spineOf(after, 0.5))
        assert.ok(line.every((point, index) => distance(point, line[index - 1] ?? point) <= 1));
      if (after.score === before.score) return false;
      const eaten = neighbour(before.size, before.head, after.heading);
      assert.deepEqual([eaten, after.head].sort(), applesOf(before).toSorted());
      assert.ok(
        Object.values(cellOf(after.size, after.head)).every((at) => at >= 3 && at < after.size - 3),
      );
      return true;
    });
  });

  it('Poison: a toadstool costs three cells and a point, as far as there are any', () => {
    forAllSteps('poison', (before, after) => {
      assert.equal(after.peak, Math.max(before.peak, after.score));
      if (!before.toadstools.includes(after.head)) return false;
      assert.deepEqual(
        [lengthOf(after), after.score, after.outcome],
        [Math.max(1, lengthOf(before) - 3), Math.max(0, before.score - 1), undefined],
      );
      return true;
    });
  });

  it('Rush: a snake that was turned into a wall waits, and is not charged for it again', () => {
    const go = (snake, turn) =>
      rules.advance(turn ? rules.act(snake, { turn }) : snake, snake.stepMs);
    const along = { ...dealSnake(PRESETS.classic, 1, { rules: 'rush' }), head: 5, body: [4, 3] };
    const crashed = ['up', undefined, 'up', undefined].reduce(go, along);
    assert.deepEqual([crashed.head, crashed.leftMs], [5, 60_000 - 3000 - 4 * along.stepMs]);
    assert.deepEqual(
      ['right', 'left', 'down'].map((turn) => go(crashed, turn).head),
      [6, 4, 26],
    );
  });

  it('Rush: five apples for a minute, of which a crash costs three seconds, once', () => {
    assert.equal(dealSnake(PRESETS.classic, 1, { rules: 'rush' }).leftMs, 60_000);
    forAllSteps('rush', (before, after) => {
      const crashes = after.stuck && !before.stuck;
      assert.equal(applesOf(after).length, 5);
      assert.equal(after.leftMs, Math.max(0, before.leftMs - before.stepMs - (crashes ? 3000 : 0)));
      assert.equal(after.outcome, after.leftMs > 0 ? undefined : 'won');
      assert.equal(lengthOf(after), 3 + after.score);
      return crashes;
    });
  });
});
