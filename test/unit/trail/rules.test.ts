import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { controls } from '../../../webview/games/trail/controls';
import { placeFood } from '../../../webview/games/trail/rules/food';
import { bodyLine } from '../../../webview/games/trail/rules/path';
import * as rules from '../../../webview/games/trail/rules';
import { type Direction, distance } from '../../../webview/base/geometry';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { along, at, lead, serpentine, snakeOf } from './leading';

const { act, advance, lengthOf, newSnake, outcome, release, score } = rules;
type Snake = rules.Snake;

function drawnLength(snake: Snake) {
  const line = bodyLine(snake.path, snake.head, lengthOf(snake));
  return line.slice(1).reduce((sum, point, index) => sum + distance(point, line[index]!), 0);
}

/** Its head is 40 above its own body. */
const facingItself = () =>
  lead(
    snakeOf(2000),
    along([at(400, 360), at(800, 360), at(800, 200), at(600, 200), at(600, 320)]),
  );

describe('Trail: the body', () => {
  it('starts where the finger first is, and stays on the field', () => {
    const snake = lead(newSnake(1), [at(30, 40)]);
    assert.deepEqual([snake.head, drawnLength(snake)], [at(30, 40), 0]);
    assert.deepEqual(lead(snake, [at(-90, 4000)]).head, at(0, 720));
  });

  it('is trimmed to exactly its length', () => {
    fc.assert(
      fc.property(fc.nat(15), fc.integer({ min: 1000, max: 1280 }), (eaten, x) => {
        const length = 50 + 50 * eaten;
        const snake = lead(snakeOf(length), along([at(0, 0), at(500, 333), at(x, 100)], 17));
        assert.ok(Math.abs(drawnLength(snake) - length) < 1e-6);
      }),
      { seed: 1 },
    );
  });

  it('goes on from a saved game as if it had not stopped', () => {
    const restored = v.parse(rules.schema, JSON.parse(JSON.stringify(facingItself())));
    assert.deepEqual(lead(restored, [at(600, 500)]), lead(facingItself(), [at(600, 500)]));
    assert.equal(v.is(rules.schema, { ...restored, eaten: -1 }), false);
  });
});

describe('Trail: doughnuts', () => {
  const passAt = (y: number) =>
    lead({ ...newSnake(1), food: at(600, 300) }, [at(500, y), at(700, y)]);

  it('are eaten on touch, even between two frames, for a point and 50 units', () => {
    assert.deepEqual([score(passAt(354)), lengthOf(passAt(354))], [1, 100]);
    assert.deepEqual([score(passAt(356)), lengthOf(passAt(356))], [0, 50]);
  });

  it('give no point for starting on one', () => {
    const { food } = newSnake(1);
    assert.equal(score(lead(newSnake(1), [food!, at(food!.x + 1, food!.y)])), 0);
  });

  it('appear 100 units from the edges and off the snake, however little room is left', () => {
    for (const length of [200, 9000]) {
      const { head, path } = lead(snakeOf(length), serpentine(length));
      for (let seed = 0; seed < 60; seed++) {
        const food = placeFood(head, path.points, resumeRandom(seedRandom(seed)))!;
        assert.ok(food.x >= 100 && food.x <= 1180 && food.y >= 100 && food.y <= 620);
        assert.ok(distance(food, head) > 55);
        assert.ok(path.points.every((point) => distance(food, point) > 45));
      }
    }
  });

  it('run out when the snake fills the field, which wins', () => {
    const rows = Array.from({ length: 22 }, (_, index) =>
      at((index + 1) % 4 < 2 ? 40 : 1240, 60 + 60 * Math.floor(index / 2)),
    );
    const full = lead(snakeOf(15_000), rows);
    assert.equal(outcome(full), undefined);
    assert.equal(outcome(lead({ ...full, food: at(1240, 719) }, [at(1240, 700)])), 'won');
  });
});

describe('Trail: a pointer that has left the head', () => {
  it('draws no line after a pause until it is back', () => {
    const away = lead(release(facingItself()), [at(600, 600), at(100, 100)]);
    assert.deepEqual([away.head, outcome(away)], [at(600, 320), undefined]);
    assert.deepEqual(lead(away, [at(610, 300), at(500, 250)]).head, at(500, 250));
  });

  it('draws none to a touch that comes down elsewhere', () => {
    const touched = act(facingItself(), { type: 'touch', at: at(600, 600) });
    const dragged = act(touched, { type: 'mouse', at: at(600, 620) });
    assert.deepEqual([dragged.head, outcome(dragged)], [at(600, 320), undefined]);
  });

  it('is not blamed for a way that the camera did not see', () => {
    const later = advance(facingItself(), 300);
    assert.equal(outcome(act(later, { type: 'finger', at: at(600, 600) })), undefined);
    assert.equal(outcome(act(later, { type: 'mouse', at: at(600, 600) })), 'lost');
  });
});

describe('Trail: by keys', () => {
  const key = (snake: Snake, direction: Direction, down = true) =>
    act(snake, { type: 'steer', direction, down });
  const tap = (snake: Snake, direction: Direction) => key(key(snake, direction), direction, false);

  function glide(snake: Snake, seconds: number, hertz = 60) {
    for (let frame = 0; frame < seconds * hertz; frame++) snake = advance(snake, 1000 / hertz);
    return snake;
  }

  it('glides off from the middle in the direction of the first key', () => {
    assert.ok(distance(glide(tap(snakeOf(50), 'left'), 1).head, at(320, 360)) < 0.01);
  });

  it('finishes a tapped turn, and takes two held keys as a diagonal', () => {
    const start = tap(snakeOf(50), 'right');
    const heading = (snake: Snake) =>
      Math.round((glide(snake, 0.5).glide!.heading * 180) / Math.PI);
    assert.equal(heading(tap(start, 'down')), 90);
    assert.equal(heading(key(key(start, 'right'), 'up')), -45);
  });

  it('turns right round without crossing, on the side with more room', () => {
    for (const y of [30, 690]) {
      const start = glide(tap(lead(snakeOf(1000), [at(300, y)]), 'right'), 2);
      const back = glide(tap(start, 'left'), 1.5);
      assert.equal(outcome(back), undefined);
      assert.ok(Math.abs(Math.abs(back.head.y - y) - 72) < 0.01 && back.head.x < 700);
    }
  });

  it('is held in by the edge, and dies in a loop', () => {
    const start = tap(snakeOf(1000), 'right');
    const stopped = glide(start, 5);
    assert.deepEqual([stopped.head, outcome(stopped)], [at(1260, 360), undefined]);
    const turns = ['up', 'left', 'down'] as const;
    const looped = turns.reduce(
      (snake, turn) => glide(tap(snake, turn), turn === 'down' ? 1 : 0.5),
      glide(start, 1),
    );
    assert.equal(outcome(looped), 'lost');
  });

  it('no longer follows a pointer, and never a pinch', () => {
    const gliding = tap(snakeOf(50), 'up');
    for (const type of ['point', 'grab'] as const) {
      assert.equal(controls({ input: 'mouse', type, at: at(9, 9) }, gliding), undefined);
    }
    assert.equal(controls({ input: 'hand', type: 'grab', at: at(9, 9) }, snakeOf(50)), undefined);
  });
});
