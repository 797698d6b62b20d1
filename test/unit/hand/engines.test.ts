import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { SettingsSchema } from '../../../src/protocol/settings';
import { Detector } from '../../../webview/hand/model/detector';
import { allowedEngines, type Engine } from '../../../webview/hand/model/engines';
import { regionOfHand } from '../../../webview/hand/region';
import { handAt, OPEN, SIZE } from './hands';

const HAND = handAt({ x: 100, y: 100 }, OPEN);
const name = (engine?: Engine) => engine && `${engine.model} ${engine.processor}`;

const allowed = (settings: object, softwareGraphics: boolean) =>
  allowedEngines(v.parse(SettingsSchema, settings), softwareGraphics);

/**
 * The engines that run, in order, on a machine with these times. One without a time fails to load.
 * `misses` says when one overlooks the hand.
 */
async function tried(
  timesMs: Record<string, number>,
  misses: (engine, kind) => boolean = () => false,
) {
  const order: (string | undefined)[] = [];
  const workers = new Set<object>();
  const detector = new Detector(
    { onReady() {}, onDetection() {}, onFailure: (reason) => order.push(reason) },
    (engine) => {
      const ms = timesMs[name(engine)!];
      let frames = 0;
      const worker = {
        engine,
        load: async () => assert.ok(ms, 'No such luck.'),
        detect: async ({ look }) => ({
          hand: misses(name(engine)!, look.kind) ? undefined : HAND,
          elapsedMs: frames++ % 4 === 0 ? 10 * ms! : ms!,
        }),
        end: () => void workers.delete(worker),
      };
      workers.add(worker);
      return worker;
    },
  );
  detector.use(allowed({}, false), 0.5);
  for (let frame = 0; frame < 60; frame++) {
    await settle();
    if (!detector.isFree) continue;
    if (order.at(-1) !== name(detector.engine)) order.push(name(detector.engine));
    await detector.detect({ clone() {} }, { kind: 'read', size: SIZE, region: regionOfHand(HAND) });
  }
  assert.equal(workers.size, detector.engine ? 1 : 0);
  return order;
}

describe('the choice of model and processor', () => {
  const FAST = { 'full gpu': 12, 'full cpu': 25, 'lite gpu': 8, 'lite cpu': 14 };

  it('never times software graphics', () => {
    assert.deepEqual(allowed({}, true).map(name), ['full cpu', 'lite cpu']);
  });

  it('obeys the settings', () => {
    const settings = { 'hand.model': 'lite', 'hand.processor': 'gpu' };
    assert.deepEqual(allowed(settings, true).map(name), ['lite gpu']);
  });

  it('goes from the CPU to a GPU that is faster, whatever the odd slow frame', async () => {
    assert.deepEqual(await tried(FAST), ['full cpu', 'full gpu']);
    assert.deepEqual(await tried({ ...FAST, 'full gpu': 70 }), ['full cpu']);
  });

  it('gives up the full model only where it is too slow on every processor', async () => {
    const slow = { 'full cpu': 200, 'lite cpu': 110 };
    assert.deepEqual(await tried(slow), ['full cpu', 'lite cpu']);
    assert.deepEqual(await tried({ ...slow, 'full cpu': 140 }), ['full cpu']);
    assert.deepEqual(await tried({ ...slow, 'full gpu': 30 }), ['full cpu', 'full gpu']);
  });

  it('takes the faster processor for the lite model where the full one fails on the CPU', async () => {
    const slow = { 'full gpu': 90, 'lite cpu': 200 };
    assert.deepEqual(await tried({ ...slow, 'lite gpu': 60 }), ['lite cpu', 'lite gpu']);
    assert.deepEqual(await tried({ ...slow, 'lite gpu': 250 }), ['lite cpu']);
  });

  it('stays off a GPU that is fast, but on which either model finds no hand', async () => {
    for (const blind of ['search', 'read']) {
      const misses = (engine, kind) => engine.endsWith('gpu') && kind === blind;
      assert.deepEqual(await tried(FAST, misses), ['full cpu']);
    }
  });

  it('judges no engine while there is no hand to find', async () => {
    assert.deepEqual(await tried(FAST, () => true), ['full cpu']);
  });

  it('passes over engines that fail, until none is left', async () => {
    assert.deepEqual(await tried({ 'lite cpu': 10 }), ['lite cpu']);
    assert.deepEqual(await tried({ 'full gpu': 90 }), ['full gpu']);
    assert.deepEqual(await tried({}), ['No such luck.']);
  });
});
