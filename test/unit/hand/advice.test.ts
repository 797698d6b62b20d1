import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { adviceFor, SteadyAdvice } from '../../../webview/hand/advice';
import { lightOf } from '../../../webview/hand/flow/light';

const WIDE = { width: 640, height: 360 };

/** A hand with its wrist at `x`,`y` and a palm of this many pixels, upright or on its side. */
function hand({ x = 0.5, y = 0.7, palm = 70, frame = WIDE, sideways = false } = {}) {
  return Array.from({ length: 21 }, (_, index) => {
    const along = index === 0 ? 0 : palm * (1 + ((index - 1) % 4) * 0.25);
    return sideways ? { x: x - along / frame.width, y } : { x, y: y - along / frame.height };
  });
}

const USUAL = {
  frame: WIDE,
  brightness: 0.5,
  highlight: 0.9,
  framesPerSecond: 30,
  landmarks: hand(),
  resting: [],
};

function advise(changes) {
  const { landmarks, away, framesPerSecond, ...rest } = { ...USUAL, ...changes };
  return adviceFor(
    { ...rest, light: rest, hand: landmarks && { landmarks, away, isConfirmed: !rest.isDoubted } },
    framesPerSecond,
  );
}

describe('advice on the camera picture', () => {
  for (const [page, changes, expected] of [
    ['a well-lit hand in the middle', {}, 'good'],
    ['an empty picture', { landmarks: undefined }, 'noHand'],
    ['a dark room', { brightness: 0.1 }, 'dark'],
    ['a room too dark to find the hand', { brightness: 0.1, landmarks: undefined }, 'dark'],
    ['a covered lens', { brightness: 0.02, highlight: 0.05, landmarks: undefined }, 'black'],
    ['a lamp in the night', { brightness: 0.02, landmarks: undefined }, 'dark'],
    ['a hand on the desk', { landmarks: undefined, resting: [{ inReach: false }] }, 'outOfReach'],
    ['a hand at the chin', { landmarks: undefined, resting: [{ inReach: true }] }, 'resting'],
    ['a playing hand beside one on the desk', { resting: [{ inReach: false }] }, 'good'],
    ['a playing hand that has sunk', { away: true }, 'outOfReach'],
    ['a hand that may be none', { isDoubted: true }, 'noHand'],
    ['a small hand', { landmarks: hand({ palm: 24 }) }, 'far'],
    ['a hand that overflows the picture', { landmarks: hand({ palm: 200 }) }, 'near'],
    ['a hand at the left', { landmarks: hand({ x: 0.01 }) }, 'edge'],
    ['a hand at the right', { landmarks: hand({ x: 0.99 }) }, 'edge'],
    ['fingers above the top', { landmarks: hand({ y: 0.3 }) }, 'edge'],
    ['a wrist below the bottom', { landmarks: hand({ y: 1.05 }) }, 'edge'],
    ['a slow camera', { framesPerSecond: 7 }, 'slow'],
    ['a rate not yet measured', { framesPerSecond: 0 }, 'good'],
  ]) {
    it(`is "${expected}" for ${page}`, () => assert.equal(advise(changes), expected));
  }

  it('judges distance alike for any turn of the hand or the camera', () => {
    for (const frame of [WIDE, { width: 360, height: 640 }, { width: 480, height: 360 }]) {
      for (const sideways of [false, true]) {
        const at = (palm) => advise({ frame, landmarks: hand({ palm, frame, sideways }) });
        assert.deepEqual([at(26), at(32)], ['far', 'good']);
      }
    }
  });

  it('measures brightness as the eye does, whatever the alpha', () => {
    const of = (...pixels) => {
      const data = pixels.flatMap((pixel) => Array(61).fill(pixel).flat());
      return Number(lightOf({ data }).brightness.toFixed(2));
    };
    assert.equal(of([0, 0, 0, 255]), 0);
    assert.equal(of([0, 0, 0, 255], [255, 255, 255, 255]), 0.5);
    assert.equal(of([0, 0, 255, 255]), 0.11);
  });

  it('does not flicker, but follows a change that lasts', () => {
    const steady = new SteadyAdvice();
    const moments = [
      ['good', 0],
      ['edge', 300],
      ['good', 400],
      ['edge', 700],
      ['noHand', 800],
      ['edge', 900],
    ];
    assert.deepEqual(
      moments.map(([advice, now]) => steady.update(advice, now)),
      ['good', 'good', 'good', 'good', 'good', 'edge'],
    );
  });
});
