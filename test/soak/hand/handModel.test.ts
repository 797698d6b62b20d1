import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'mocha';
import { ROOT } from '../../../scripts/editor/paths';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { LONGEST_SIDE } from '../../../src/common/cameraFeed';
import { DEFAULT_REACH } from '../../../src/common/settings';
import { openModule } from '../../support/browser';
import { dataPath, needsData } from '../../support/data';
import type * as Subject from './handModelSubject';
import type { Layer, Step } from './handModelSubject';

declare const subject: typeof Subject;

const POINTING = '/data/hands/photos/pointing_up.png';

/** The pointing photo with its fingertip at this pixel of a 640×360 frame. */
function pointingAt(x: number, y: number, mirrored = false): Layer {
  const left = x + (mirrored ? 99 : -99);
  return { url: POINTING, place: { left, top: y - 89.4, scale: 0.3, mirrored } };
}

const repeat = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

const between = (steps: Step[], from: number, until: number) =>
  steps.filter(({ seconds }) => seconds >= from && seconds <= until);

/** A gesture is held throughout each period but for its edges, and at no other time. */
function assertOnlyDuring(steps: Step[], gesture: 'fist' | 'pinch', periods: number[][]) {
  for (const { seconds, reading } of steps) {
    const within = (margin: number) =>
      periods.some(([from, until]) => seconds >= from! - margin && seconds <= until! + margin);
    if (within(-0.3)) assert.ok(reading?.[gesture], `no ${gesture} at ${seconds} s`);
    if (!within(0.3)) assert.ok(!reading?.[gesture], `a ${gesture} at ${seconds} s`);
  }
}

describe('the hand model, as built', () => {
  needsData();
  let folder: string;
  let browser: Awaited<ReturnType<typeof openModule>>;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'arcade-frames-'));
    const serve = { data: dataPath(), dist: join(ROOT, 'dist'), frames: folder };
    browser = await openModule('test/soak/hand/handModelSubject.ts', { serve });
  });

  after(async () => {
    await browser?.close();
    if (folder) rmSync(folder, { recursive: true });
  });

  const track = (...args: Parameters<typeof subject.track>) =>
    browser.page.evaluate((args) => subject.track(...args), args);

  const fingertips = (frames: Layer[][]) =>
    browser.page.evaluate((frames) => subject.fingertips(frames), frames);

  function framesOf(video: string, ...options: string[]): Layer[][] {
    mkdirSync(join(folder, video), { recursive: true });
    const input = ['-v', 'error', '-i', dataPath('hands', video)];
    execFileSync(findFfmpeg(), [...input, ...options, '-q:v', '2', join(folder, video, '%4d.jpg')]);
    const files = readdirSync(join(folder, video)).sort();
    return files.map((file) => [{ url: `/frames/${video}/${file}` }]);
  }

  it('finds the fingertip of the published reference', async () => {
    const reference: number[][][] = JSON.parse(
      readFileSync(dataPath('hands/expected/asl_hand.full.json'), 'utf8'),
    );
    const tips = await fingertips(framesOf('video/asl_hand.25fps.mp4'));
    assert.equal(tips.length, reference.length);
    const errors = tips.flatMap((modelTip, frame) => {
      const [x, y] = reference[frame]![8]!;
      if (!modelTip) return [];
      return [Math.max(Math.abs(modelTip.x * 620 - x!), Math.abs(modelTip.y * 1080 - y!))];
    });
    assert.ok(errors.length >= 0.98 * tips.length, `found in ${errors.length} frames`);
    const far = errors.filter((error) => error > 26);
    assert.ok(far.length <= 0.01 * errors.length, `off by ${far.join(', ')} px`);
  });

  describe('on a hand that opens, pinches and closes', () => {
    const FISTS = [
      [8.5, 9.4],
      [20.2, 21],
    ];
    /** With the index finger, and then with the middle one. */
    const PINCHES = [
      [10.4, 11.2],
      [12, 12.8],
    ];
    let frames: Layer[][];
    before(
      () =>
        void (frames = framesOf('video/palm_pinch_fist.mp4', '-vf', `scale=${LONGEST_SIDE}:-1`)),
    );

    it('sees each fist and pinch and no other, and holds the palm and the aim', async () => {
      const steps = await track(frames, 'auto', 3);
      assertOnlyDuring(steps, 'fist', FISTS);
      assertOnlyDuring(steps, 'pinch', PINCHES);

      const palms = between(steps, 8.2, 9.3).map(({ reading }) => reading!.palm.x);
      const swerve = Math.max(...palms) - Math.min(...palms);
      assert.ok(swerve < 0.035, `the palm moved by ${swerve} of the frame`);

      const aimed = between(steps, 10, 10.1)[0]!.reading!.tip;
      const { aim, tip } = between(steps, 10.8, 10.9)[0]!.reading!;
      assert.ok(tip.y - aimed.y > 0.06, 'the pinch moves the fingertip');
      assert.ok(Math.abs(aim.y - aimed.y) < 0.025, `the aim moved by ${aim.y - aimed.y}`);
    });

    it('sees them with the lite model too', async () => {
      const steps = await track(frames.slice(0, 11.6 * 30), 'lite', 3);
      assertOnlyDuring(steps, 'fist', FISTS);
      // It takes the middle finger bent alone, at 3.5 to 4.2 s, for a pinch.
      assertOnlyDuring(between(steps, 4.6, 11.6), 'pinch', PINCHES);
    });
  });

  it('keeps up with a real finger between the answers of the model', async () => {
    const frames = framesOf('video/point_circles.mp4', '-t', '7');
    const tips = await fingertips(frames);
    const steps = (await track(frames, 'full', 3)).map((step, at) => ({
      ...step,
      modelTip: tips[at],
    }));
    const compared = between(steps, 1, 7).filter(({ modelTip }) => modelTip);
    const errors = compared
      .map(({ reading, modelTip }) =>
        Math.hypot(1 - reading!.tip.x - modelTip!.x, reading!.tip.y - modelTip!.y),
      )
      .sort((a, b) => a - b);
    assert.ok(errors.length >= 174, `compared in ${errors.length} frames`);
    // The finger moves about 0.07 of the frame from one answer to the next.
    const nearlyWorst = errors[Math.floor(0.9 * errors.length)]!;
    assert.ok(nearlyWorst < 0.02, `off by ${nearlyWorst} of the frame`);
  });

  for (const mirrored of [false, true]) {
    it(`reads a pointing ${mirrored ? 'left' : 'right'} hand as no fist or pinch`, async () => {
      const frames = repeat(12, () => [pointingAt(200, 100, mirrored)]);
      for (const { reading } of (await track(frames, 'full', 2)).slice(2)) {
        const { tip, fist, pinch } = reading!;
        assert.deepEqual({ fist, pinch }, { fist: false, pinch: false });
        assert.ok(Math.hypot(tip.x * 640 - 440, tip.y * 360 - 100) < 5, JSON.stringify(tip));
      }
    });
  }

  it('stays with a moving hand when a second comes, even if the first is hidden a moment', async () => {
    const first = (frame: number) => pointingAt(150 + 40 * Math.sin(frame / 4), 100);
    const second = (frame = 0) => pointingAt(500 - 5 * frame, 100, true);
    const frames = [
      ...repeat(15, (frame) => [first(frame)]),
      ...repeat(9, (frame) => [first(15 + frame), second()]),
      ...repeat(6, () => [second()]),
      ...repeat(60, (frame) => [first(24 + frame), second()]),
      ...repeat(36, () => [second()]),
      ...repeat(24, (frame) => [second(frame)]),
    ];
    const sides = (await track(frames, 'full', 3)).map(
      ({ reading }) => reading && (reading.tip.x > 0.5 ? 'first' : 'second'),
    );
    assert.ok(!sides.slice(0, 126).includes('second'), sides.join());
    assert.deepEqual([sides[89], sides[125]], ['first', undefined]);
    assert.equal(sides.at(-1), 'second', 'the other hand takes over once it moves');
  });

  it('gives the pointer to a raised hand within half a second, and none to a resting one', async () => {
    const photo = (name: string) => [{ url: `/data/hands/photos/${name}.png` }];
    const frames = repeat(75, (frame) => photo(frame < 45 ? 'resting' : 'resting_and_raised'));
    const steps = await track(frames, 'auto', 3, { reach: DEFAULT_REACH });
    assert.ok(steps.slice(0, 45).every(({ reading }) => !reading));
    assert.ok(steps.slice(60).every(({ reading }) => reading!.tip.y < 0.4));
  });

  it('keeps a fist before a skin-coloured wall, at 15 frames a second', async () => {
    const frames = framesOf('video/fist_in_room.gif', '-vf', 'reverse,fps=15');
    for (const delay of [1, 2, 3]) {
      const steps = await track(frames, 'auto', delay, { rate: 15, reach: DEFAULT_REACH });
      const lost = steps.filter(({ seconds, reading }) => seconds > 0.7 && !reading);
      assert.equal(lost.length, 0, `lost at ${lost[0]?.seconds} s, ${delay} frames late`);
    }
  });

  it('has the index finger of a held pinch, and sees it as a pinch', async () => {
    const frames = framesOf('rooms/pinch_held.mkv');
    const tips = await fingertips(frames);
    const steps = await track(frames, 'auto', 3, { reach: DEFAULT_REACH });
    for (const [at, { reading }] of [...steps.entries()].slice(3)) {
      const { aim, pinch, isConfirmed } = reading!;
      const off = Math.hypot(1 - aim.x - tips[at]!.x, aim.y - tips[at]!.y);
      // The middle fingertip is half the picture away.
      assert.ok(pinch && isConfirmed && off < 0.06, `off by ${off} in frame ${at}`);
    }
  });

  for (const clip of ['looking_about', 'talking']) {
    it(`takes no face in ${clip}.mkv for a hand`, async () => {
      const steps = await track(framesOf(`nobody/${clip}.mkv`), 'auto', 2);
      assert.ok(steps.length > 200 && steps.every(({ reading }) => !reading?.isConfirmed));
    });
  }

  it('runs on the GPU, and stays on the CPU when that seems fast and finds no hand', async () => {
    const layers = [pointingAt(200, 100)];
    const { processor, errors } = await browser.page.evaluate(
      (layers) => subject.auditionBlindGpu(layers),
      layers,
    );
    assert.equal(processor, 'cpu');
    assert.ok(errors.length > 0 && errors.every((error) => error < 10), `off by ${errors} px`);
  });
});
