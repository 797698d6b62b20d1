import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { RateLimit } from '../../../src/common/cameraFeed';
import { thumbnailOf } from '../../../webview/hand/flow/thumbnail';
import { FrameThrottle } from '../../../webview/hand/frameThrottle';
import { FRAME_MS } from './hands';

describe('the frames that a game takes', () => {
  /** How many of each second's 30 frames are tracked. */
  function rates(seconds: { hand: boolean; ageMs: number }[]) {
    const [throttle, pace] = [new FrameThrottle(false), new RateLimit()];
    return seconds.map(({ hand, ageMs }, second) => {
      const times = Array.from({ length: 30 }, (_, frame) => 1000 * second + frame * FRAME_MS);
      return times.filter((at) => {
        if (!pace.admits(at)) return false;
        pace.gapMs = throttle.after(at, at + ageMs, hand).frameMs;
        return true;
      }).length;
    });
  }
  const [playing, empty, queued] = [
    { hand: true, ageMs: 20 },
    { hand: false, ageMs: 20 },
    { hand: true, ageMs: 150 },
  ];

  it('are half once no hand has played for two seconds, and all again when one does', () => {
    const [first, , , , dozing, , awake] = rates([
      playing,
      empty,
      empty,
      empty,
      empty,
      playing,
      playing,
    ]);
    assert.deepEqual([first, dozing, awake], [30, 15, 30]);
  });

  it('are half for a while when they arrive late', () => {
    const all = rates([queued, queued, ...Array(20).fill(playing)]);
    assert.deepEqual([all[3], all.at(-1)], [15, 30]);
  });
});

describe('a thumbnail', () => {
  it('has each colour where the frame has it, from any size', () => {
    for (const [width, height] of [
      [640, 480],
      [480, 270],
      [306, 244],
      [360, 640],
    ]) {
      const colourAt = (x, y) => [255 * x, 255 * y, 255 * (1 - x)];
      const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => {
        const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
        return colourAt((x + 0.5) / width, (y + 0.5) / height)[at % 4] ?? 255;
      });
      const small = thumbnailOf({ width, height, data });
      assert.equal(Math.max(small.width, small.height), 320);
      const worst = small.data.reduce((most, level, at) => {
        const [x, y] = [(at >> 2) % small.width, Math.floor((at >> 2) / small.width)];
        const wanted = colourAt((x + 0.5) / small.width, (y + 0.5) / small.height)[at % 4] ?? level;
        return Math.max(most, Math.abs(level - wanted));
      }, 0);
      assert.ok(worst < 2.5, `off by ${worst} from ${width}×${height}`);
    }
  });
});
