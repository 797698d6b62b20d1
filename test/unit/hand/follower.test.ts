import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { DEFAULT_REACH } from '../../../src/common/settings';
import { Follower } from '../../../webview/hand/follower';
import { INDEX_TIP, palmCentre } from '../../../webview/hand/landmarks';
import { distance } from '../../../webview/base/geometry';
import { FIST, FRAME_MS, handAt, noise, OPEN, picture, pinching, POINTING, SIZE } from './hands';
import { follow, inPixels, lookAt, repeat } from './scenes';

const worstError = (steps: ReturnType<typeof follow>) =>
  Math.max(...steps.map(({ error }) => error!));

/** Of a 4:3 camera, in the thumbnail's pixels. */
const HALF_A_CELL = 3.5;

const RESTING = handAt({ x: 100, y: 130 }, POINTING);
const circling = (turn: number) =>
  handAt({ x: 160 + 50 * Math.cos(turn / 6), y: 120 + 40 * Math.sin(turn / 6) }, POINTING);

describe('the follower', () => {
  it('has the fingertip in the newest frame, though the model is three frames behind', () => {
    assert.ok(worstError(follow(repeat(45, (frame) => [circling(frame)])).slice(3)) < 2.5);
  });

  it('has it in dim light, and at 15 frames a second', () => {
    const dim = follow(
      repeat(45, (frame) => [circling(frame)]),
      { light: 0.15 },
    );
    const slow = follow(
      repeat(45, (frame) => [circling(2 * frame)]),
      { frameMs: 2 * FRAME_MS, delay: 2 },
    );
    for (const steps of [dim, slow]) assert.ok(worstError(steps.slice(3)) < HALF_A_CELL);
  });

  it('catches a hand that comes in at speed', () => {
    const passing = repeat(14, (frame) => [handAt({ x: 40 + 18 * frame, y: 130 }, POINTING)]);
    assert.ok(worstError(follow(passing).slice(3)) < 1.5);
  });

  it('keeps a fast hand, and its speed, when a stalled host stamps its frames late', () => {
    const handIn = (frame: number) => handAt({ x: 50 + 10 * frame, y: 130 }, POINTING);
    const follower = new Follower(SIZE);
    follower.see(picture([handIn(0)]), 0, DEFAULT_REACH);
    follower.ask();
    follower.answer({ landmarks: handIn(0), isSure: true });
    // Frame 4 is read just before frame 9, and those between them are dropped.
    for (const frame of [1, 2, 3, 4, 9, 10, 11]) {
      const stamp = frame === 4 ? 9 * FRAME_MS - 2 : frame * FRAME_MS;
      const tip = handIn(frame)[INDEX_TIP]!;
      const { hand } = follower.see(picture([handIn(frame)]), stamp, DEFAULT_REACH);
      assert.ok(distance(inPixels(hand!.tip), tip) < 5, `frame ${frame}`);
      assert.ok(distance(inPixels(follower.pointerAt(stamp + 30)!), tip) < 12, `frame ${frame}`);
    }
  });

  it('follows the finger when the palm stays put', () => {
    const wagging = repeat(10, (frame) => [
      RESTING.map((joint, index) =>
        index >= 6 && index <= 8 ? { ...joint, x: joint.x - (2 * frame * (index - 5)) / 3 } : joint,
      ),
    ]);
    const steps = follow(wagging).slice(3);
    // By the model alone it would be 6 to 10 pixels behind.
    assert.ok(worstError(steps) < 5, `off by ${worstError(steps)}`);
    assert.ok(distance(inPixels(steps.at(-1)!.hand!.palm), palmCentre(RESTING)) < 2);
  });

  it('passes on little of the model’s tremor', () => {
    const tremble = noise(3);
    const model = (hand, frame) =>
      hand?.map((joint) => ({ ...joint, x: joint.x + (frame > 0 ? tremble() : 0) }));
    assert.ok(
      worstError(
        follow(
          repeat(60, () => [RESTING]),
          { model },
        ).slice(3),
      ) < 0.4,
    );
  });

  it('goes where the model says after a jump that the pixels cannot explain', () => {
    const elsewhere = handAt({ x: 160, y: 100 }, POINTING);
    const steps = follow(repeat(21, (frame) => [frame < 7 ? RESTING : elsewhere]));
    assert.ok(steps.at(-1)!.error! < 1);
  });

  it('carries a hand through the model’s misses for as long as its pixels stay alike', () => {
    const moving = repeat(60, (frame) => [handAt({ x: 60 + 3 * frame, y: 130 }, POINTING)]);
    const model = (hand, frame) => (frame >= 3 && frame < 45 ? undefined : hand);
    assert.ok(worstError(follow(moving, { model }).slice(3)) < 1.5);
  });

  it('keeps a hand that closes to a fist, which a search would not find', () => {
    const scenes = repeat(90, (frame) => [handAt({ x: 100, y: 130 }, frame < 20 ? OPEN : FIST)]);
    const steps = follow(scenes, {
      model: (hand, frame, { kind }) => (kind === 'search' && frame >= 20 ? undefined : hand),
    });
    assert.ok(steps.slice(30).every(({ hand }) => hand?.fist));
  });

  it('lets go of a hand that has left', () => {
    const { hand, pointer } = follow(repeat(25, (frame) => (frame < 7 ? [RESTING] : []))).at(-1)!;
    assert.deepEqual([hand, pointer], [undefined, undefined]);
  });

  it('aims a pinch from before it closed, and then moves the aim with the hand', () => {
    const scenes = repeat(30, (frame) => [
      handAt({ x: 100 + 4 * Math.max(0, frame - 19), y: 130 }, frame < 10 ? OPEN : pinching(0.1)),
    ]);
    const readings = follow(scenes).map(({ hand }) => hand!);
    const aimed = scenes[0]![0]![INDEX_TIP]!;
    assert.deepEqual(readings[9]!.aim, readings[9]!.tip);
    assert.ok(readings[18]!.pinch && distance(inPixels(readings[18]!.aim), aimed) < 2);
    assert.ok(distance(inPixels(readings[29]!.aim), { ...aimed, x: aimed.x + 40 }) < 2);
  });

  it('keeps a held pinch on the fingertip as the hand comes closer', () => {
    const scenes = repeat(70, (frame) => [
      handAt({ x: 140, y: 150 }, pinching(0.1), 30 + Math.min(frame, 50) / 2),
    ]);
    const { hand, pointer } = follow(scenes).at(-1)!;
    const off = distance(inPixels(pointer!), scenes.at(-1)![0]![INDEX_TIP]!);
    // Two cells. An aim that only moved with the palm would be off by twice as much.
    assert.ok(hand!.pinch && off < 4 * HALF_A_CELL, `off by ${off}`);
  });

  it('aims a pinch where the hand has moved to while the model rested', () => {
    for (let closesAt = 40; closesAt < 60; closesAt += 4) {
      const at = (frame: number) => ({ x: 60 + 3 * Math.min(frame, closesAt - 3), y: 130 });
      const scenes = repeat(closesAt + 9, (frame) => [
        handAt(at(frame), frame < closesAt ? OPEN : pinching(0.1)),
      ]);
      const { pinch, aim } = follow(scenes).at(-1)!.hand!;
      assert.ok(
        pinch && distance(inPixels(aim), scenes[closesAt - 1]![0]![INDEX_TIP]!) < 3,
        `at ${closesAt}`,
      );
    }
  });

  it('keeps the aim of a pinch whose first frame the model misses, however slow the model', () => {
    for (const delay of [2, 3, 6, 12]) {
      const closesAt = 3 * delay;
      const scenes = repeat(9 * delay, (frame) => [
        handAt({ x: 100, y: 130 }, frame < closesAt ? OPEN : pinching(0.1)),
      ]);
      let misses = 1;
      const model = (hand, frame) => (frame >= closesAt && hand && misses-- > 0 ? undefined : hand);
      const { aim } = follow(scenes, { model, delay }).find(({ hand }) => hand?.pinch)!.hand!;
      assert.ok(distance(inPixels(aim), scenes[0]![0]![INDEX_TIP]!) < 2, `${delay} frames late`);
    }
  });

  describe('after a long aim', () => {
    const CLOSES_AT = 80;
    /** The hand is raised, aims for two seconds, and dips a little as it pinches. */
    const aimAndPinch = (y: number) =>
      repeat(CLOSES_AT + 70, (frame) => [
        frame < CLOSES_AT
          ? handAt({ x: 40 + 6 * Math.min(frame, 10), y }, OPEN)
          : handAt({ x: 104, y: y + 2 }, pinching(0.1)),
      ]);
    const assertHeld = (scenes, steps) => {
      const first = steps.findIndex(({ hand }) => hand?.pinch);
      assert.ok(first >= CLOSES_AT, 'it pinches');
      const aimed = scenes[CLOSES_AT - 1][0][INDEX_TIP];
      for (const { hand } of steps.slice(first)) {
        assert.ok(hand?.pinch && !hand.away, 'it holds');
        const off = distance(inPixels(hand.aim), aimed);
        assert.ok(off < 6, `${off} from where it aimed`);
      }
    };

    it('keeps the aim of a pinch that the search for another hand is the first to see', () => {
      const scenes = aimAndPinch(130);
      let isFound = false;
      const model = (hand, frame, look) => {
        if (frame < CLOSES_AT || isFound) return hand;
        isFound = look.kind === 'search';
        return scenes[isFound ? frame : CLOSES_AT - 1]![0];
      };
      assertHeld(scenes, follow(scenes, { model, delay: 6 }));
    });

    it('takes hold where it aimed, though the pinch has dragged the pixels off the hand', () => {
      const scenes = aimAndPinch(130);
      // The pixels slide down and stay there. The model sees the hand wherever it is shown it.
      const dragged = scenes.map((scene, frame) => {
        const slide = 25 * Math.min(frame - CLOSES_AT + 1, 2);
        return slide > 0 ? [handAt({ x: 104, y: 132 + slide }, pinching(0.1))] : scene;
      });
      const model = (_, frame, look) => lookAt(scenes[frame], look);
      const steps = follow(dragged, { model });
      const held = steps.slice(steps.findIndex(({ hand }) => hand?.pinch));
      assert.ok(held.length > 60 && held.every(({ hand }) => hand?.pinch));
      assert.ok(distance(inPixels(held[0].hand.aim), scenes[CLOSES_AT - 1][0][INDEX_TIP]) < 2);
    });

    it('holds a pinch whose fingertip dips below the reach as it closes', () => {
      const above = 130 - handAt({ x: 0, y: 130 }, OPEN)[INDEX_TIP]!.y;
      const edge = DEFAULT_REACH.bottom * SIZE.height;
      const scenes = aimAndPinch(edge + above - 8);
      assert.ok(scenes.at(-1)![0]![INDEX_TIP]!.y > edge);
      assertHeld(scenes, follow(scenes));
    });
  });
});
