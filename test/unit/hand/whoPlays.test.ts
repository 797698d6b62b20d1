import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { FIST, handAt, OPEN, pinching, POINTING } from './hands';
import { follow, repeat } from './scenes';

const ON_DESK = handAt({ x: 28, y: 176 }, OPEN, 20);
const AT_CHIN = handAt({ x: 235, y: 110 }, FIST);
const AT_CHEEK = handAt({ x: 235, y: 110 }, OPEN);
const RAISED = handAt({ x: 120, y: 120 }, POINTING);
const waving = (frame: number) => handAt({ x: 120 + 30 * Math.sin(frame / 5), y: 120 }, POINTING);

const pointers = (steps: ReturnType<typeof follow>) => steps.filter(({ hand }) => hand).length;
const looks = (steps: ReturnType<typeof follow>) => steps.filter(({ look }) => look).length;

describe('the hand that plays', () => {
  for (const [where, hand, inReach] of [
    ['lies on the desk', ON_DESK, false],
    ['props up the chin', AT_CHIN, true],
  ] as const) {
    it(`is not one that ${where}`, () => {
      const steps = follow(repeat(120, () => [hand]));
      assert.equal(pointers(steps), 0);
      assert.deepEqual(
        steps.at(-1)!.resting.map((resting) => resting.inReach),
        [inReach],
      );
    });
  }

  for (const [where, idle] of Object.entries({ ON_DESK, AT_CHIN, AT_CHEEK })) {
    it(`is one that is raised beside a hand ${where}, within half a second`, () => {
      const steps = follow(repeat(90, (frame) => (frame < 45 ? [idle] : [idle, RAISED])));
      assert.ok(steps.slice(60).every(({ holder }) => holder === 1));
    });

    it(`is never a hand ${where} in mid-run, even once the first has gone`, () => {
      const steps = follow([
        ...repeat(10, () => [idle]),
        ...repeat(60, (frame) => [idle, waving(frame)]),
        ...repeat(150, () => [idle]),
      ]);
      assert.ok(steps.slice(30).every(({ holder }) => holder !== 0));
      assert.deepEqual([steps[69]!.holder, pointers(steps.slice(95))], [1, 0]);
    });
  }

  it('may be up and pinching as the camera comes on', () => {
    const steps = follow(repeat(30, () => [handAt({ x: 120, y: 120 }, pinching(0.1))]));
    assert.ok(steps.slice(3).every(({ holder }) => holder === 0));
  });

  it('may be raised above the reach', () => {
    const high = handAt({ x: 120, y: 63 }, POINTING);
    assert.equal(follow(repeat(30, (frame) => (frame < 10 ? [] : [high]))).at(-1)!.holder, 0);
  });

  it('keeps the pointer while it moves, whatever the other hand does', () => {
    const other = (frame: number) => handAt({ x: 235, y: 120 + 20 * Math.sin(frame / 4) }, OPEN);
    const steps = follow(
      repeat(120, (frame) => [waving(frame), ...(frame < 30 ? [] : [other(frame)])]),
    );
    assert.ok(steps.slice(3).every(({ holder }) => holder === 0));
  });

  it('keeps it while it points and waits, as the other hand goes to the chin', () => {
    const steps = follow(repeat(150, (frame) => (frame < 90 ? [RAISED] : [RAISED, AT_CHIN])));
    assert.ok(steps.slice(3).every(({ holder }) => holder === 0));
  });

  it('is a resting one again once that moves', () => {
    const moving = (frame: number) =>
      handAt({ x: 235 - 2 * Math.max(0, frame - 60), y: 110 }, FIST);
    const steps = follow(repeat(90, (frame) => [moving(frame)]));
    assert.deepEqual([pointers(steps.slice(0, 60)), steps.at(-1)!.holder], [0, 0]);
  });

  it('may leave the reach, and stops playing when it lies down there', () => {
    const sinking = (frame: number) =>
      handAt({ x: Math.max(28, 120 - 3 * frame), y: Math.min(170, 120 + frame) }, POINTING);
    const steps = follow(repeat(130, (frame) => [sinking(frame)]));
    assert.deepEqual([steps[10]!.hand!.away, steps[55]!.hand!.away], [false, true]);
    assert.equal(steps.at(-1)!.hand, undefined);
  });

  it('stops playing when it curls up and stays put for long', () => {
    const steps = follow(
      repeat(130, (frame) => (frame < 5 ? [] : [AT_CHIN])),
      { frameMs: 100, delay: 1 },
    );
    assert.deepEqual([steps[90]!.holder, steps.at(-1)!.hand], [0, undefined]);
  });

  it('is the same hand after it was covered a moment, though it has not moved', () => {
    const steps = follow(repeat(150, (frame) => (frame >= 90 && frame < 110 ? [] : [RAISED])));
    assert.deepEqual([steps[109]!.hand, steps.at(-1)!.holder], [undefined, 0]);
  });

  it('says when it last stirred, which tremor is not', () => {
    const steps = follow(
      repeat(150, (frame) => [waving(frame < 30 ? frame : 30 + (frame % 2) / 9)]),
    );
    const { stirredAt } = steps.at(-1)!.hand!;
    assert.ok(stirredAt > 600 && stirredAt < 1600, `${stirredAt}`);
  });
});

describe('the model’s work', () => {
  it('is a look now and then at an empty room, and at a hand that keeps its pose', () => {
    const gliding = (frame: number) =>
      handAt({ x: 160 + 60 * Math.sin(frame / 12), y: 120 }, POINTING);
    // It could take 50 looks in these five seconds.
    assert.ok(looks(follow(repeat(180, () => [])).slice(30)) <= 3);
    assert.ok(looks(follow(repeat(180, (frame) => [gliding(frame)])).slice(30)) <= 12);
  });

  it('is rationed while something that is no hand keeps moving', () => {
    const steps = follow(
      repeat(300, (frame) => [waving(frame)]),
      { model: () => undefined },
    );
    assert.ok(looks(steps.slice(150)) <= 8, `${looks(steps.slice(150))} looks`);
  });

  it('lasts for as long as raising a hand takes, also on a machine that is quick', () => {
    const scenes = repeat(60, (frame) => (frame < 30 ? [] : [waving(frame)]));
    const steps = follow(scenes, {
      delay: 1,
      model: (hand, frame) => (frame < 55 ? undefined : hand),
    });
    assert.equal(steps.at(-1)!.holder, 0);
  });

  it('begins in the very frame in which the hand changes its pose', () => {
    for (let closesAt = 40; closesAt < 55; closesAt++) {
      const scenes = repeat(closesAt + 2, (frame) => [
        handAt({ x: 120, y: 120 }, frame < closesAt ? OPEN : FIST),
      ]);
      assert.ok(looks(follow(scenes, { delay: 1 }).slice(closesAt)) > 0, `at frame ${closesAt}`);
    }
  });
});
