import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { outcome } from '../../../webview/games/trail/rules';
import { distance, type Point } from '../../../webview/base/geometry';
import { along, at, curve, lead, serpentine, snakeOf, turned } from './leading';

const SEEDED = { seed: 1, numRuns: 60 };
const degrees = fc.integer({ min: 0, max: 359 });
const phase = fc.integer({ min: 0, max: 99 }).map((percent) => percent / 100);
const step = fc.integer({ min: 3, max: 60 });

/** Lays a body along y = 360, and comes round to face it from above at x = 600. */
const HOOK = [at(400, 360), at(800, 360), at(800, 200), at(600, 200)];

const play = (points: Point[], length = 2000) => lead(snakeOf(length), points);

describe('Trail: a crossing', () => {
  it('ends a full loop of any size and speed, and is marked where it happened', () => {
    fc.assert(
      fc.property(fc.integer({ min: 40, max: 140 }), degrees, step, (radius, angle, units) => {
        const arc = curve((part) => {
          const turn = part * 1.5 * Math.PI;
          return at(640 + radius * (1 + Math.sin(turn)), 360 - radius * (1 - Math.cos(turn)));
        });
        const loop = turned([at(440, 360), ...arc, at(640, 500)], angle);
        const snake = play(along(loop, Math.min(units, radius)));
        assert.equal(outcome(snake), 'lost');
        assert.ok(distance(snake.crossing!, at(640, 360)) < 16);
      }),
      SEEDED,
    );
  });

  it('ends a loop that leaves along the line it came in on', () => {
    const circle = curve((part) =>
      at(640 + 90 * Math.sin(part * 2 * Math.PI), 270 + 90 * Math.cos(part * 2 * Math.PI)),
    );
    assert.equal(outcome(play(along([at(300, 360), ...circle, at(900, 360)]))), 'lost');
  });

  it('ends a jump across the body in one frame', () => {
    fc.assert(
      fc.property(degrees, fc.integer({ min: 385, max: 700 }), (angle, y) => {
        const jump = turned([...along(HOOK), at(600, y)], angle);
        assert.equal(outcome(play(jump.slice(0, -1))), undefined);
        assert.equal(outcome(play(jump)), 'lost');
      }),
      SEEDED,
    );
  });

  it('ends a shallow one, once the head is clear on the other side', () => {
    const slant = [at(100, 360), at(1100, 360), at(1100, 320), at(400, 385)];
    assert.equal(outcome(play(along(slant))), undefined);
    assert.equal(outcome(play(along([...slant, at(250, 399)]))), 'lost');
  });

  it('ends one over a stretch that was doubled back along', () => {
    const fold = [at(400, 360), at(800, 360), at(500, 360), at(500, 200), at(650, 200)];
    assert.equal(outcome(play(along(fold))), undefined);
    assert.equal(outcome(play(along([...fold, at(650, 400)]))), 'lost');
  });

  it('has the same outcome at 15 and at 60 frames a second, 20 units short or 20 over', () => {
    const speed = fc.integer({ min: 100, max: 700 });
    fc.assert(
      fc.property(degrees, speed, phase, (angle, unitsPerSecond, offset) => {
        for (const [depth, expected] of [
          [-20, undefined],
          [20, 'lost'],
        ] as const) {
          const stopping = [...HOOK, at(600, 360 + depth)];
          const swooping = curve((part) =>
            at(760 - 320 * part, 360 + depth - 480 * (part - 0.5) ** 2),
          );
          for (const corners of [stopping, [...HOOK.slice(0, 3), ...swooping]]) {
            for (const hertz of [15, 60]) {
              const points = along(turned(corners, angle), unitsPerSecond / hertz, offset);
              assert.equal(outcome(lead(snakeOf(1500), points, hertz)), expected);
            }
          }
        }
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });
});

describe('Trail: no crossing', () => {
  it('is doubling back along 1,000 units, however unsteadily, and leaving on either side', () => {
    const sway = fc.integer({ min: 0, max: 14 });
    const waves = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(sway, waves, step, fc.constantFrom(100, 620), (units, count, stride, exit) => {
        const back = curve((part) =>
          at(1140 - 950 * part, 360 + units * Math.sin(part * count * 2 * Math.PI)),
        );
        const points = along([at(140, 360), ...back, at(190, exit)], stride);
        for (const length of [1000, 2500]) assert.equal(outcome(play(points, length)), undefined);
      }),
      SEEDED,
    );
  });

  it('is going to and fro along a curve', () => {
    const wave = curve((part) => at(140 + 1000 * part, 360 + 120 * Math.sin(part * 4 * Math.PI)));
    const points = along([...wave, ...wave.toReversed(), ...wave], 23);
    assert.equal(outcome(play(points, 5000)), undefined);
  });

  it('is going into the body and out again on the same side', () => {
    assert.equal(outcome(play(along([...HOOK, at(600, 370), at(500, 200)], 4))), undefined);
  });

  it('is going round the tip of the tail, or over where the tail has been', () => {
    const round = [...HOOK, at(450, 200), at(450, 360), at(380, 360), at(380, 500)];
    assert.equal(outcome(play(along(round))), undefined);
    assert.equal(outcome(play(along([...HOOK, at(600, 600)]), 700)), undefined);
    assert.equal(outcome(play(along([...HOOK, at(600, 600)]), 800)), 'lost');
  });

  it('is a curl within the neck', () => {
    const curl = [at(400, 360), at(620, 360), at(620, 342), at(602, 342), at(602, 500)];
    assert.equal(outcome(play(along(curl, 3))), undefined);
  });

  it('is turning back beside a sharp bend', () => {
    const zigzag = [at(0, 0), at(582, 312), at(0, 479), at(583, 327), at(0, 506)];
    assert.equal(outcome(play(zigzag, 3000)), undefined);
  });
});

describe('Trail: any scribble', () => {
  const turn = (a: Point, b: Point, c: Point) =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const meet = ([a, b]: Point[], [c, d]: Point[]) =>
    turn(a!, b!, c!) * turn(a!, b!, d!) <= 0 && turn(c!, d!, a!) * turn(c!, d!, b!) <= 0;

  it('ends only with a mark where the body lies across itself', () => {
    const corner = fc.noBias(fc.record({ x: fc.nat(300), y: fc.nat(150) }));
    const scribbles = fc.sample(fc.array(corner, { minLength: 7, maxLength: 7 }), {
      seed: 1,
      numRuns: 300,
    });
    const ended = scribbles.map((corners) => play(corners)).filter(({ crossing }) => crossing);
    assert.ok(ended.length > 100);
    for (const { path, head, crossing } of ended) {
      const pieces = path.points
        .map((point, index) => [point, path.points[index + 1] ?? head])
        .filter(([point]) => distance(point!, crossing!) < 30);
      const joined = (a: Point[], b: Point[]) => a.some((point) => b.includes(point));
      assert.ok(pieces.some((a) => pieces.some((b) => !joined(a, b) && meet(a, b))));
    }
  });
});

describe('Trail: the cost of a frame', () => {
  function readsPerFrame(length: number) {
    const points = serpentine(length + 40);
    const snake = lead(snakeOf(length), points.slice(0, -1));
    let reads = 0;
    const count = { get: (point: Point, axis: 'x' | 'y') => (reads++, point[axis]) };
    const watched = snake.path.points.map((point) => new Proxy(point, count));
    lead({ ...snake, path: { ...snake.path, points: watched } }, points.slice(-1));
    assert.equal(watched.length, length / 10 + 1);
    return reads;
  }

  it('grows no faster than the body’s length', () => {
    const short = readsPerFrame(1000);
    assert.ok(short > 0);
    for (const times of [2, 8]) assert.ok(readsPerFrame(1000 * times) <= short * times * 1.05);
  });
});
