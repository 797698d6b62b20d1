import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { Follower } from '../../../webview/hand/follower';
import { INDEX_TIP, palmCentre, type Landmarks } from '../../../webview/hand/landmarks';
import { distance, type Point } from '../../../webview/shell/geometry';
import { FRAME_MS, handAt, noise, OPEN, picture, pinching, POINTING, SIZE } from './hands';

type Scene = Landmarks | undefined;

const repeat = (count: number, make: (frame: number) => Scene) =>
  Array.from({ length: count }, (_, frame) => make(frame));

const inPixels = ({ x, y }: Point) => ({ x: (1 - x) * SIZE.width, y: y * SIZE.height });

/** The model is given a frame once in a `period` of frames, and answers that many frames late. */
function follow(
  scenes: Scene[],
  model: (hand: Scene, frame: number) => Scene = (hand) => hand,
  period = 3,
) {
  const follower = new Follower();
  return scenes.map((scene, frame) => {
    const asks = frame % period === 0;
    if (asks && frame > 0) follower.answer(model(scenes[frame - period], frame - period));
    const reading = follower.see(picture(scene), frame * FRAME_MS);
    return {
      reading,
      focus: asks ? follower.ask() : undefined,
      pointer: follower.pointerAt(frame * FRAME_MS),
      error: reading && scene && distance(inPixels(reading.tip), scene[INDEX_TIP]!),
    };
  });
}

const worstError = (steps: ReturnType<typeof follow>) =>
  Math.max(...steps.map(({ error }) => error!));

const RESTING = handAt({ x: 100, y: 130 }, POINTING);

describe('the follower', () => {
  it('has the fingertip in the newest frame, though the model is three frames behind', () => {
    const circling = repeat(45, (frame) =>
      handAt({ x: 160 + 50 * Math.cos(frame / 6), y: 120 + 40 * Math.sin(frame / 6) }, POINTING),
    );
    assert.ok(worstError(follow(circling).slice(3)) < 2.5);
  });

  it('catches a hand that comes in at speed', () => {
    const passing = repeat(14, (frame) => handAt({ x: 40 + 18 * frame, y: 130 }, POINTING));
    assert.ok(worstError(follow(passing).slice(3)) < 1.5);
  });

  it('keeps a fast hand, and its speed, when a stalled host stamps its frames late', () => {
    const handIn = (frame: number) => handAt({ x: 40 + 10 * frame, y: 130 }, POINTING);
    const follower = new Follower();
    follower.see(picture(handIn(0)), 0);
    follower.ask();
    follower.answer(handIn(0));
    // Frame 4 is read just before frame 9, and those between them are dropped.
    for (const frame of [1, 2, 3, 4, 9, 10, 11]) {
      const stamp = frame === 4 ? 9 * FRAME_MS - 2 : frame * FRAME_MS;
      const tip = handIn(frame)[INDEX_TIP]!;
      const reading = follower.see(picture(handIn(frame)), stamp)!;
      assert.ok(distance(inPixels(reading.tip), tip) < 5, `frame ${frame}`);
      assert.ok(distance(inPixels(follower.pointerAt(stamp + 30)!), tip) < 12, `frame ${frame}`);
    }
  });

  it('follows the finger when the palm stays put', () => {
    const wagging = repeat(10, (frame) =>
      RESTING.map((joint, index) =>
        index >= 6 && index <= 8 ? { ...joint, x: joint.x - (2 * frame * (index - 5)) / 3 } : joint,
      ),
    );
    const steps = follow(wagging).slice(3);
    // By the model alone it would be 6 to 10 pixels behind.
    assert.ok(worstError(steps) < 5, `off by ${worstError(steps)}`);
    assert.ok(distance(inPixels(steps.at(-1)!.reading!.palm), palmCentre(RESTING)) < 2);
  });

  it('passes on little of the model’s tremor', () => {
    const tremble = noise(3);
    const trembling = (hand: Scene, frame: number) =>
      hand!.map((joint) => ({ ...joint, x: joint.x + (frame > 0 ? tremble() : 0) }));
    const steps = follow(
      repeat(60, () => RESTING),
      trembling,
    );
    assert.ok(worstError(steps.slice(3)) < 0.4);
  });

  it('goes where the model says after a jump that the pixels cannot explain', () => {
    const elsewhere = handAt({ x: 160, y: 100 }, POINTING);
    const steps = follow(repeat(15, (frame) => (frame < 7 ? RESTING : elsewhere)));
    assert.ok(steps.at(-1)!.error! < 1);
  });

  it('carries a hand through one miss of the model', () => {
    const moving = repeat(18, (frame) => handAt({ x: 60 + 5 * frame, y: 130 }, POINTING));
    const steps = follow(moving, (hand, frame) => (frame === 6 ? undefined : hand));
    assert.ok(worstError(steps.slice(3)) < 1.5);
  });

  it('lets go of a hand that has left, and looks near it before it looks everywhere', () => {
    const steps = follow(repeat(31, (frame) => (frame < 7 ? RESTING : undefined)));
    assert.deepEqual([steps[18]!.reading, steps[18]!.pointer], [undefined, undefined]);
    assert.ok(distance(steps[18]!.focus!.centre, palmCentre(RESTING)) < 1);
    assert.equal(steps[30]!.focus, undefined);
  });

  it('aims a pinch from before it closed, and then moves the aim with the hand', () => {
    const scenes = repeat(30, (frame) =>
      handAt({ x: 100 + 4 * Math.max(0, frame - 19), y: 130 }, frame < 10 ? OPEN : pinching(0.1)),
    );
    const readings = follow(scenes).map(({ reading }) => reading!);
    const aimed = scenes[0]![INDEX_TIP]!;
    assert.deepEqual(readings[9]!.aim, readings[9]!.tip);
    assert.ok(readings[18]!.pinch && distance(inPixels(readings[18]!.aim), aimed) < 2);
    assert.ok(distance(inPixels(readings[29]!.aim), { ...aimed, x: aimed.x + 40 }) < 2);
  });

  it('keeps the aim of a pinch whose first frame the model misses, however slow the model', () => {
    for (const period of [2, 3, 6, 12]) {
      const closesAt = 3 * period;
      const scenes = repeat(7 * period, (frame) =>
        handAt({ x: 100, y: 130 }, frame < closesAt ? OPEN : pinching(0.1)),
      );
      const missing = (hand: Scene, frame: number) => (frame === closesAt ? undefined : hand);
      const steps = follow(scenes, missing, period).slice(period);
      const { aim } = steps.find(({ reading }) => reading!.pinch)!.reading!;
      assert.ok(distance(inPixels(aim), scenes[0]![INDEX_TIP]!) < 2, `every ${period} frames`);
    }
  });

  it('starts afresh when the camera’s picture changes size', () => {
    const follower = new Follower();
    follower.see(picture(RESTING), 0);
    follower.ask();
    const other = { width: 320, height: 240, data: new Uint8ClampedArray(320 * 240 * 4) };
    follower.see(other, FRAME_MS);
    follower.answer(RESTING);
    assert.equal(follower.see(other, 2 * FRAME_MS), undefined);
  });
});
