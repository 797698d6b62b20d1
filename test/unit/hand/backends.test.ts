import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { SettingsSchema } from '../../../src/common/settings';
import { Detector } from '../../../webview/hand/model/detector';
import { allowedBackends, type Backend } from '../../../webview/hand/model/backends';
import { regionOfHand } from '../../../webview/hand/region';
import { handAt, OPEN, SIZE } from './hands';

const HAND = handAt({ x: 100, y: 100 }, OPEN);
const name = (backend?: Backend) => backend && `${backend.model} ${backend.processor}`;

const allowed = (settings: object, softwareGraphics: boolean) =>
  allowedBackends(v.parse(SettingsSchema, settings), softwareGraphics);

/**
 * The backends that run, in order, on a machine with these times. One without a time fails to load.
 * `misses` says when one overlooks the hand.
 */
async function tried(
  timesMs: Record<string, number>,
  misses: (backend, kind) => boolean = () => false,
) {
  const order: (string | undefined)[] = [];
  const workers = new Set<object>();
  const detector = new Detector(
    { onReady() {}, onDetection() {}, onFailure: (reason) => order.push(reason) },
    (backend) => {
      const ms = timesMs[name(backend)!];
      let frames = 0;
      const worker = {
        backend,
        load: async () => assert.ok(ms, 'No such luck.'),
        detect: async ({ look }) => ({
          hand: misses(name(backend)!, look.kind) ? undefined : HAND,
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
    if (order.at(-1) !== name(detector.backend)) order.push(name(detector.backend));
    await detector.detect({}, { kind: 'read', size: SIZE, region: regionOfHand(HAND) });
  }
  assert.equal(workers.size, detector.backend ? 1 : 0);
  return order;
}

describe('the choice of model and processor', () => {
  const FAST = { 'auto gpu': 12, 'auto cpu': 25 };

  it('never times software graphics', () => {
    assert.deepEqual(allowed({}, true).map(name), ['auto cpu']);
  });

  it('obeys the settings', () => {
    const settings = { 'hand.model': 'lite', 'hand.processor': 'gpu' };
    assert.deepEqual(allowed(settings, true).map(name), ['lite gpu']);
  });

  it('goes from the CPU to a GPU that is faster, whatever the odd slow frame', async () => {
    assert.deepEqual(await tried(FAST), ['auto cpu', 'auto gpu']);
    assert.deepEqual(await tried({ ...FAST, 'auto gpu': 30 }), ['auto cpu']);
  });

  it('stays off a GPU that is fast, but on which either model finds no hand', async () => {
    for (const blind of ['search', 'read']) {
      const misses = (backend, kind) => backend.endsWith('gpu') && kind === blind;
      assert.deepEqual(await tried(FAST, misses), ['auto cpu']);
    }
  });

  it('judges no backend while there is no hand to find', async () => {
    assert.deepEqual(await tried(FAST, () => true), ['auto cpu']);
  });

  it('passes over backends that fail, until none is left', async () => {
    assert.deepEqual(await tried({ 'auto cpu': 10 }), ['auto cpu']);
    assert.deepEqual(await tried({ 'auto gpu': 90 }), ['auto gpu']);
    assert.deepEqual(await tried({}), ['No such luck.']);
  });
});
