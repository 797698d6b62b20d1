import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { Gestures } from '../../../webview/hand/gestures';
import { HandActions } from '../../../webview/input/handActions';
import { handAt, pinching } from './hands';

const FRAME_MS = 33;

/** The aim is at x = the frame's number. The model has seen the given frames, with these gaps. */
function dropAfter(looks: Record<number, number>, toldAt: number) {
  const [gestures, actions] = [new Gestures(), new HandActions()];
  const read = (frame, pinch) => {
    const aim = { x: frame, y: 0 };
    const hand = { capturedAt: frame * FRAME_MS, pinch, aim, palm: aim };
    return actions.read({ ...hand, heldUntil: gestures.heldUntil }, (point) => point);
  };
  for (let frame = 0; frame < toldAt; frame++) read(frame, true);
  for (const [frame, gap] of Object.entries(looks))
    gestures.update(handAt({ x: 160, y: 120 }, pinching(gap)), { x: 0, y: 0 }, frame * FRAME_MS);
  return read(toldAt, false).find(({ type }) => type === 'drop').at.x;
}

describe('a pinch that opens', () => {
  it('lets go where it was last seen closed, however late the model tells', () => {
    for (const toldAt of [24, 30, 50])
      assert.equal(dropAfter({ 0: 0.1, 20: 0.1, 23: 1 }, toldAt), 20);
  });

  it('does not go back along a drag that the model has not looked at', () => {
    assert.equal(dropAfter({ 0: 0.1, 5: 0.1, 30: 1 }, 33), 22);
  });
});
