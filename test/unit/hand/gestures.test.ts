import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { Gestures } from '../../../webview/hand/gestures';
import { INDEX_TIP, type Landmarks } from '../../../webview/hand/landmarks';
import { needsData } from '../../support/data';
import { FIST, handAt, OPEN, pinching, POINTING, recordedTrack, type Posture } from './hands';

const WRIST = { x: 160, y: 120 };

function read(hands: Landmarks[], everyMs = 100): string[] {
  const gestures = new Gestures();
  return hands.map((hand, index) => {
    gestures.update(hand, hand[INDEX_TIP]!, index * everyMs);
    return gestures.fist ? 'fist' : gestures.pinchedFrom ? 'pinch' : 'none';
  });
}

const readPostures = (postures: Posture[], everyMs?: number) =>
  read(
    postures.map((posture) => handAt(WRIST, posture)),
    everyMs,
  ).join(' ');

describe('gestures', () => {
  it('reads either hand, at any size and tilt', () => {
    const tilts = fc.double({ min: -3.2, max: 3.2, noNaN: true });
    const sizes = fc.integer({ min: 10, max: 150 });
    const property = fc.property(tilts, sizes, fc.constantFrom(1, -1), (tilt, size, side) => {
      const hands = [OPEN, pinching(0.1), POINTING, FIST].map((posture) =>
        handAt(WRIST, posture, size).map(({ x, y, z }) => ({
          x: side * (x * Math.cos(tilt) - y * Math.sin(tilt)),
          y: x * Math.sin(tilt) + y * Math.cos(tilt),
          z,
        })),
      );
      assert.deepEqual(read(hands), ['none', 'pinch', 'none', 'fist']);
    });
    fc.assert(property, { seed: 1 });
  });

  it('does not flutter while the gap wavers', () => {
    const gaps = [0.35, 0.2, 0.35, 0.4, 0.5, 0.35];
    assert.equal(
      readPostures(gaps.map((gap) => pinching(gap))),
      'none pinch pinch pinch none none',
    );
  });

  it('holds a fist until the fingers clearly open', () => {
    const loose: Posture = { ...OPEN, fingers: [0.38, 0.38, 0.38, 0.38] };
    assert.equal(readPostures([loose, FIST, loose, OPEN]), 'none fist fist none');
  });

  it('takes a pinch from a pointing hand once it is held', () => {
    const closed = pinching(0.1, 0);
    assert.equal(readPostures([POINTING, closed, closed]), 'none none pinch');
  });

  it('sees no pinch on the way into a fist', () => {
    const closed = pinching(0.1, 0);
    assert.equal(readPostures([OPEN, closed, closed, FIST], 33), 'none none none fist');
  });

  it('takes the thumb on the middle finger as a pinch only in an open hand', () => {
    const thumb = { x: -0.12, y: -1.3 };
    const touching = (others: number): Posture => ({ fingers: [1, 0.45, others, others], thumb });
    assert.equal(readPostures([touching(0.4), touching(0.4), touching(1)]), 'none none pinch');
  });

  it('acts where the pointer was before the fingers began to close', () => {
    const gestures = new Gestures();
    [1, 1, 1, 0.7, 0.4, 0.1, 0.1].forEach((gap, index) =>
      gestures.update(handAt(WRIST, pinching(gap)), { x: index, y: 0 }, index * 100),
    );
    assert.deepEqual(gestures.pinchedFrom, { x: 2, y: 0 });
  });

  /** Where a pinch acts after each look. Two see an open hand, the rest one so many palms lower. */
  function aimsAfter(...palmsLower: number[]) {
    const gestures = new Gestures();
    const closed = palmsLower.map((palms) =>
      handAt({ x: WRIST.x, y: WRIST.y + palms * 40 }, pinching(0.1), 40),
    );
    const open = handAt(WRIST, pinching(1), 40);
    const aims = [open, open, ...closed].map((hand, look) => {
      gestures.update(hand, { x: look, y: 0 }, look * 60);
      return gestures.pinchedFrom?.x;
    });
    return aims.slice(2);
  }

  it('keeps the aim through one look that misplaces the palm', () => {
    assert.deepEqual(aimsAfter(0.1), [1]);
    assert.deepEqual(aimsAfter(0.6, 0.1), [undefined, 1]);
  });

  it('acts where it is in a hand that has leapt, or that keeps moving', () => {
    assert.equal(aimsAfter(2, 2).at(-1), 2);
    assert.equal(aimsAfter(1, 2, 3).at(-1), 4);
  });

  it('forgets the aim of a hand that has been away', () => {
    assert.equal(aimsAfter(1, 2, 0).at(-1), 4);
  });

  describe('on a recorded hand', () => {
    needsData();

    it('sees neither while one finger points', () => {
      const pointing = read(recordedTrack(), 40).slice(142, 153);
      assert.deepEqual([...new Set(pointing)], ['none']);
    });
  });
});
