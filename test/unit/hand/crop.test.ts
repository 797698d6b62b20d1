import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { DEFAULT_REACH } from '../../../src/common/settings';
import { cropFor, onBoard } from '../../../webview/hand/view/crop';

const close = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual}`);

describe('the crop of the camera picture', () => {
  for (const height of [360, 480]) {
    for (const aspect of [1, 16 / 9]) {
      it(`is unstretched and within reach at 640×${height}, board ${aspect.toFixed(2)}`, () => {
        const crop = cropFor({ width: 640, height }, DEFAULT_REACH, aspect);
        close(((crop.right - crop.left) * 640) / ((crop.bottom - crop.top) * height), aspect);
        close(Math.min(crop.left - DEFAULT_REACH.left, crop.top - DEFAULT_REACH.top), 0);
        const corner = onBoard({ x: crop.right, y: crop.top }, crop, { width: 25, height: 25 });
        assert.deepEqual(corner, { x: 25, y: 0 });
      });
    }
  }
});
