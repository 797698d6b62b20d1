import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { SettingsSchema } from '../../../src/protocol/settings';
import { allowedEngines, EngineTrial, type Engine } from '../../../webview/hand/model/engines';

const name = (engine?: Engine) => engine && `${engine.model} ${engine.processor}`;

const allowed = (settings: object, softwareGraphics: boolean) =>
  allowedEngines(v.parse(SettingsSchema, settings), softwareGraphics);

/** The engines that run, in order, on a machine with these times. One without a time fails. */
function tried(timesMs: Record<string, number>) {
  const trial = new EngineTrial(allowed({}, false));
  const order: (string | undefined)[] = [];
  for (let frame = 0; frame < 60; frame++) {
    const engine = trial.choice();
    if (order.at(-1) !== name(engine)) order.push(name(engine));
    if (!engine) break;
    const ms = timesMs[name(engine)!];
    if (ms === undefined) trial.ruleOut(engine);
    else trial.record(engine, frame % 4 === 0 ? 10 * ms : ms);
  }
  return order;
}

describe('the choice of model and processor', () => {
  it('never times software graphics', () => {
    assert.deepEqual(allowed({}, true).map(name), ['full cpu', 'lite cpu']);
  });

  it('obeys the settings', () => {
    const settings = { 'hand.model': 'lite', 'hand.processor': 'gpu' };
    assert.deepEqual(allowed(settings, true).map(name), ['lite gpu']);
  });

  it('keeps the first engine that is fast enough, whatever the odd slow frame', () => {
    assert.deepEqual(tried({ 'full gpu': 12 }), ['full gpu']);
    assert.deepEqual(tried({ 'full gpu': 70, 'full cpu': 55 }), ['full gpu', 'full cpu']);
  });

  it('goes back to the fastest when none is', () => {
    const order = tried({ 'full gpu': 90, 'full cpu': 300, 'lite gpu': 60, 'lite cpu': 200 });
    assert.deepEqual(order, ['full gpu', 'full cpu', 'lite gpu', 'lite cpu', 'lite gpu']);
  });

  it('passes over engines that fail, until none is left', () => {
    assert.equal(tried({ 'lite cpu': 30 }).at(-1), 'lite cpu');
    assert.deepEqual(tried({}), ['full gpu', 'full cpu', 'lite gpu', 'lite cpu', undefined]);
  });
});
