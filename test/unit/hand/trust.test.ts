import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { INDEX_TIP, MIDDLE_TIP } from '../../../webview/hand/landmarks';
import { handAt, OPEN, POINTING } from './hands';
import { follow, repeat } from './scenes';

const RAISED = handAt({ x: 120, y: 120 }, POINTING);
const held = (frames: number, hand = RAISED) => repeat(frames, () => [hand]);
const confirmedAt = (steps) => steps.findIndex(({ hand }) => hand?.isConfirmed);

describe('trust in a hand', () => {
  it('is there at once when the search that found it was sure', () => {
    assert.equal(confirmedAt(follow(held(10))), 3);
  });

  it('comes otherwise from a sure fresh look, or from two unsure ones, and never from a read', () => {
    const bySureLook = confirmedAt(follow(held(40), { isSure: (frame) => frame > 0 }));
    const byTwoLooks = confirmedAt(follow(held(40), { isSure: (_, { kind }) => kind === 'read' }));
    assert.ok(bySureLook > 9 && byTwoLooks > bySureLook + 9, `${bySureLook} and ${byTwoLooks}`);
  });

  it('never comes to what only reads bear out, which is soon let go', () => {
    const steps = follow(held(90), {
      model: (hand, frame, { kind }) => (kind === 'read' || frame === 0 ? hand : undefined),
      isSure: (frame) => frame > 0,
    });
    assert.deepEqual([steps[3]!.holder, confirmedAt(steps), steps[45]!.hand], [0, -1, undefined]);
  });

  it('is lost when fresh looks fail and reads are unsure, as on a face', () => {
    const steps = follow(held(120), {
      model: (hand, frame, { kind }) => (kind === 'read' || frame === 0 ? hand : undefined),
      isSure: (frame) => frame === 0,
    });
    assert.deepEqual([steps[50]!.hand!.isConfirmed, steps.at(-1)!.hand], [true, undefined]);
  });

  it('keeps the pointer with a still hand against one that is in doubt, but not against a sure one', () => {
    const rival = handAt({ x: 240, y: 110 }, OPEN);
    const scenes = repeat(150, (frame) => (frame < 90 ? [RAISED] : [rival, RAISED]));
    const doubted = follow(scenes, { isSure: (frame) => frame < 90 }).slice(90);
    assert.ok(doubted.every(({ holder, hand }) => holder === 1 && hand!.isConfirmed));
    assert.equal(follow(scenes).at(-1)!.holder, 0);
  });

  it('puts right a finger that reads keep mistaking', () => {
    const open = handAt({ x: 120, y: 120 }, OPEN);
    const mistaken = open.with(INDEX_TIP, open[MIDDLE_TIP]!);
    let guess = mistaken;
    const model = (hand, frame, { kind }) =>
      hand && (kind === 'search' && frame > 0 ? (guess = open) : guess);
    const steps = follow(held(75, open), { model });
    assert.ok(steps[30]!.error! > 5 && steps.at(-1)!.error! < 2);
  });
});
