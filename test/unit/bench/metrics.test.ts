import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import {
  lagMs,
  longestLossMs,
  overshoot,
  percentOff,
  percentShown,
  tremor,
} from '../../bench/metrics';
import { allRound } from '../../bench/paths';

const path = allRound('tuning');
const truth = (time: number) => path.at(time);

/** A pointer that is drawn every `everyMs`, where the finger was `lateMs` before. */
const drawn = (lateMs: number, everyMs: number) =>
  Array.from({ length: path.durationMs / everyMs }, (_, frame) => ({
    time: frame * everyMs,
    point: path.at(frame * everyMs - lateMs),
  }));

describe('the benchmark’s measures', () => {
  it('counts as lag both the delay and the time for which a point stays on show', () => {
    const lag = lagMs(drawn(40, 50), truth, [{ from: 9000, until: 10_500 }]);
    assert.ok(Math.abs(lag - 65) <= 2, `${lag} ms`);
  });

  it('measures overshoot along the dash, and none for a pointer that is only late', () => {
    const [dash, stop] = path.legs.slice(-2);
    const length = Math.hypot(dash!.at(1).x - dash!.at(0).x, dash!.at(1).y - dash!.at(0).y);
    const past = [{ time: 0, point: dash!.at(1 + 2 / length) }];
    assert.ok(Math.abs(overshoot(past, dash!, stop!) - 2) < 1e-9);
    assert.ok(overshoot(drawn(40, 16), dash!, stop!) < 1e-9);
  });

  it('takes no steady offset for tremor', () => {
    const wobble = [0, 100].map((time) => ({ time, point: { x: 5 + time / 100, y: 7 } }));
    assert.equal(tremor(wobble, truth, [{ from: 0, until: 200 }]), 0.5);
  });

  it('counts the time without a pointer', () => {
    const trace = [...drawn(0, 50).slice(0, 6), { time: 300, point: undefined }];
    assert.equal(percentShown(trace, { from: 0, until: 400 }), 75);
  });
});

describe('the benchmark’s measures of real people', () => {
  const [near, far, below] = [
    { x: 5, y: 5 },
    { x: 20, y: 5 },
    { x: 5, y: 30 },
  ];
  const frames = (count, tips) => Array(count).fill(tips);
  const off = (point, tips) => Math.round(percentOff([{ time: 0, point }], tips));

  it('takes either fingertip, and counts only the time with one in reach', () => {
    assert.equal(off(near, [...frames(30, [far, near]), ...frames(30, [below])]), 0);
    assert.equal(off(undefined, frames(30, [near])), 100);
  });

  it('allows the pointer 100 ms', () => {
    assert.equal(off(near, [...frames(15, [near]), ...frames(15, [far])]), 40);
  });

  it('finds the longest time without a pointer', () => {
    const trace = [0, 100, 140, 200, 300].map((time, at) => ({
      time,
      point: at % 2 ? undefined : near,
    }));
    assert.equal(longestLossMs(trace, { from: 0, until: 400 }), 100);
  });
});
