import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { ReachSchema } from '../../../src/common/settings';
import {
  NEW_CALIBRATION,
  progressOf,
  reachOf,
  withFingertip,
} from '../../../webview/camera-setup/calibration';

/** Follows `path(milliseconds)` until the measurement is done. */
function measure(path, framesPerSecond = 30) {
  let calibration = NEW_CALIBRATION;
  for (let at = 0; progressOf(calibration) < 1; at += 1000 / framesPerSecond) {
    calibration = withFingertip(calibration, path(at), at);
  }
  return reachOf(calibration);
}

const oval = (x, y, halfWidth, halfHeight) => (at) => ({
  x: x + halfWidth * Math.cos(at / 320),
  y: y + halfHeight * Math.sin(at / 320),
});
const usual = oval(0.6, 0.4, 0.25, 0.2);
const USUAL_REACH = { left: 0.35, top: 0.2, right: 0.85, bottom: 0.6 };

function assertNear(reach, expected) {
  for (const [side, value] of Object.entries(expected)) {
    assert.ok(Math.abs(reach[side] - value) < 0.025, `${side} is ${reach[side]}, not ${value}`);
  }
}

describe('the calibration of reach', () => {
  for (const rate of [8, 30, 60]) {
    it(`finds the box around a circling finger at ${rate} frames a second`, () => {
      assertNear(measure(usual, rate), USUAL_REACH);
    });
  }

  it('ignores glitches of the tracker', () => {
    const glitching = (at) => (at % 1500 < 30 ? { x: 0.01, y: 0.99 } : usual(at));
    assertNear(measure(glitching), USUAL_REACH);
  });

  it('ignores the way up from the mouse', () => {
    const rising = (at) => (at < 900 ? { x: 0.95, y: 1 - at / 2000 } : usual(at));
    assertNear(measure(rising), USUAL_REACH);
  });

  it('needs only one round, however long the finger then rests', () => {
    assertNear(
      measure((at) => (at < 3000 ? usual(at) : { x: 0.6, y: 0.4 })),
      USUAL_REACH,
    );
  });

  it('gives no reach for a finger that rests, trembles or only glitches', () => {
    const rest = { x: 0.5, y: 0.5 };
    assert.equal(
      measure(() => rest),
      undefined,
    );
    assert.equal(measure(oval(0.5, 0.5, 0.05, 0.05)), undefined);
    assert.equal(
      measure((at) => (at % 3000 < 30 ? { x: 0, y: 0 } : rest)),
      undefined,
    );
  });

  it('widens a flat sweep, and keeps it inside the picture', () => {
    const reach = measure(oval(0.5, 0.05, 0.3, 0.01));
    assertNear(reach, { left: 0.2, top: 0.02, right: 0.8, bottom: 0.32 });
  });

  it('waits while the hand is out of view', () => {
    const seen = withFingertip(NEW_CALIBRATION, usual(0), 5000);
    assert.ok(progressOf(withFingertip(seen, usual(0), 65_000)) < 0.05);
  });

  it('gives only reaches that the host accepts and that are large enough to play in', () => {
    const coordinate = fc.integer({ min: -200, max: 1200 }).map((value) => value / 1000);
    const samples = fc.array(fc.record({ x: coordinate, y: coordinate }), { size: 'medium' });
    const property = fc.property(samples, (samples) => {
      const reach = reachOf({ samples, seenMs: 7000 });
      fc.pre(reach !== undefined);
      v.parse(ReachSchema, reach);
      assert.ok(Math.min(reach.right - reach.left, reach.bottom - reach.top) > 0.299);
    });
    fc.assert(property, { seed: 5 });
  });
});
