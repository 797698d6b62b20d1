import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import { outcome } from '../../../webview/games/trail/rules';
import type { Point } from '../../../webview/base/geometry';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { dataPath, needsData } from '../../support/data';
import { along, at, lead, serpentine, snakeOf } from './leading';

const FRAMES_IN_A_MINUTE = 1800;
const LENGTHS = [50, 100, 300, 1000, 5000];

function survives(length: number, way: Point[], tremor: Point[]) {
  const { x, y } = way.at(-1)!;
  const resting = tremor.map((shake) => at(x + shake.x, y + shake.y));
  return outcome(lead(snakeOf(length), [...way, ...resting])) === undefined;
}

function noise(seed: number, deviation: number): Point[] {
  const random = resumeRandom(seedRandom(seed));
  return Array.from({ length: FRAMES_IN_A_MINUTE }, () => {
    const size = deviation * Math.sqrt(-2 * Math.log(1 - random.fraction()));
    const angle = 2 * Math.PI * random.fraction();
    return at(size * Math.cos(angle), size * Math.sin(angle));
  });
}

describe('Trail: a still hand survives a minute', () => {
  // Unsmoothed, the lite model is off by about 1.3 px of 640, which is 3 units of the field.
  it('at any length, with the tracker’s noise and with twice as much', () => {
    for (const length of LENGTHS) {
      for (const deviation of [3, 6]) {
        const way = serpentine(Math.max(length, 400));
        assert.ok(survives(length, way, noise(length, deviation)), `${length}, ${deviation}`);
      }
    }
  });

  it('resting on its own body', () => {
    const doubledBack = [at(200, 360), at(1000, 360), at(600, 360)];
    const fromTheSide = [at(400, 360), at(800, 360), at(800, 200), at(600, 200), at(600, 360)];
    for (const corners of [doubledBack, fromTheSide]) {
      assert.ok(survives(3000, along(corners), noise(1, 3)));
    }
  });

  describe('with the tremor of a recorded hand', () => {
    needsData();

    it('at any length', () => {
      const file = dataPath('hands/expected/asl_hand.full.json');
      const frames: number[][][] = JSON.parse(readFileSync(file, 'utf8'));
      const tips = frames.map((landmarks) => at(landmarks[8]![0]!, landmarks[8]![1]!));
      // The fingertip's steps while it holds a letter, doubled for the size of the field.
      const steps = tips
        .slice(1)
        .map(({ x, y }, index) => at(2 * (x - tips[index]!.x), 2 * (y - tips[index]!.y)))
        .filter(({ x, y }) => Math.hypot(x, y) < 16);
      assert.ok(steps.length > 100);
      const tremor = Array.from({ length: FRAMES_IN_A_MINUTE }, (_, n) => steps[n % steps.length]!);
      for (const length of LENGTHS) {
        assert.ok(survives(length, serpentine(Math.max(length, 400)), tremor), `${length}`);
      }
    });
  });
});
