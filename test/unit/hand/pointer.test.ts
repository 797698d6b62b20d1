import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { INDEX_TIP, palmCentre } from '../../../webview/hand/landmarks';
import { Predictor } from '../../../webview/hand/predictor';
import { Smoother } from '../../../webview/hand/smoothing';
import { times } from '../../../webview/hand/vectors';
import { distance, minus, type Point } from '../../../webview/base/geometry';
import { needsData } from '../../support/data';
import { FRAME_MS, noise, recordedTrack } from './hands';

/** In thumbnail pixels, for a 16:9 camera and the default reach. */
const BOARD_WIDTH = 130;
const CELL = BOARD_WIDTH / 25;

const line = (frames: number, x: (ms: number) => number): Point[] =>
  Array.from({ length: frames }, (_, frame) => ({ x: x(frame * FRAME_MS), y: 50 }));

const sum = (values: number[]) => values.reduce((total, value) => total + value);

function smoothed(track: Point[], frameMs = FRAME_MS): Point[] {
  const smoother = new Smoother();
  return track.map((point, frame) => smoother.smooth(point, frame * frameMs));
}

/** Where the pointer is drawn `afterMs` after each frame. */
function predicted(track: Point[], afterMs: number, frameMs = FRAME_MS): Point[] {
  const predictor = new Predictor(180);
  return smoothed(track, frameMs).map((point, frame) => {
    const step = minus(track[frame]!, track[frame - 1] ?? point);
    predictor.update(point, times(step, 1 / frameMs), frame * frameMs);
    return predictor.at(frame * frameMs + afterMs)!;
  });
}

describe('the smoother', () => {
  it('takes most of the tremor out of a resting finger', () => {
    const tremble = noise(1);
    const track = line(200, () => 100 + 0.15 * tremble());
    const tremor = (points: Point[]) => sum(points.slice(30).map(({ x }) => Math.abs(x - 100)));
    assert.ok(tremor(smoothed(track)) < 0.5 * tremor(track));
  });

  it('is within 5 ms of a moving finger', () => {
    const speed = BOARD_WIDTH / 1000;
    const track = line(20, (ms) => speed * ms);
    assert.ok(distance(smoothed(track).at(-1)!, track.at(-1)!) < 5 * speed);
  });

  it('never passes the place where the finger stopped', () => {
    const xs = smoothed(line(30, (ms) => Math.min(ms / 2, 100))).map(({ x }) => x);
    assert.ok(Math.max(...xs) <= 100 && xs.at(-1)! > 99.9);
  });
});

describe('the predictor', () => {
  it('has no pointer before the first frame', () => {
    assert.equal(new Predictor(180).at(0), undefined);
  });

  it('makes up for the age of the frame', () => {
    const track = line(20, (ms) => ms / 10);
    const error = predicted(track, 25).at(-1)!.x - (track.at(-1)!.x + 2.5);
    assert.ok(Math.abs(error) < 0.6, `off by ${error}`);
  });

  it('overshoots a dead stop by less than a cell, however late the next frame is', () => {
    for (let stopMs = 500; stopMs < 540; stopMs += 3) {
      const track = line(30, (ms) => (Math.min(ms, stopMs) * BOARD_WIDTH) / 1000);
      const furthest = Math.max(...predicted(track, 5000).map(({ x }) => x));
      assert.ok(furthest - track.at(-1)!.x < CELL, `stopping at ${stopMs} ms`);
    }
  });

  it('leads less as the finger slows down', () => {
    const leadAfter = (steps: number[]) => {
      const track = steps.map((_, at) => ({ x: sum(steps.slice(0, at + 1)), y: 0 }));
      return predicted(track, 25).at(-1)!.x - smoothed(track).at(-1)!.x;
    };
    assert.ok(leadAfter([0, 4, 4, 2]) < 0.85 * leadAfter([0, 2, 2, 2]));
  });

  it('adds nothing to the tremor of a resting finger', () => {
    const tremble = noise(2);
    const track = line(100, () => 100 + 0.1 * tremble());
    assert.deepEqual(predicted(track, 30), smoothed(track));
  });
});

describe('the pointer on a recorded hand', () => {
  needsData();

  it('is nearer to where the hand goes next than the last frame is', () => {
    const hands = recordedTrack();
    for (const track of [hands.map(palmCentre), hands.map((hand) => hand[INDEX_TIP]!)]) {
      const error = (points: Point[]) =>
        sum(track.slice(1).map((next, frame) => distance(next, points[frame]!) ** 2));
      const ratio = error(predicted(track, 40, 40)) / error(track);
      assert.ok(ratio < 1, `${ratio} of the squared error`);
    }
  });

  it('stays within half a cell of the fingertip when smoothed', () => {
    const track = recordedTrack().map((hand) => hand[INDEX_TIP]!);
    const errors = smoothed(track, 40).map((point, frame) => distance(point, track[frame]!));
    assert.ok(Math.max(...errors) < CELL / 2, `off by ${Math.max(...errors)}`);
  });
});
