import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { HOST_SILENCE_MS } from '../../../src/common/watchdog';
import { useManualTime } from '../../support/manualTime';
import { SETUP, sit } from './counter';

const summary = (reports) => reports.map(({ result, final }) => [result.score, final]);

describe('a sitting', () => {
  it('reports each change of score, and the end once', async () => {
    const { press, wait, reports } = await sit();
    for (const direction of ['left', 'up', 'left', 'up', 'down', 'up']) await press(direction);
    await wait(1000);
    assert.deepEqual(summary(reports()), [
      [1, false],
      [2, false],
      [2, true],
    ]);
    assert.equal(new Set(reports().map(({ result }) => result.id)).size, 1);
  });

  it('only pauses on the first R, and counts the run that the second ends', async () => {
    const { press, type, run, reports } = await sit();
    await press('up');
    await type('r');
    assert.deepEqual([run().phase, run().state.score], ['paused', 1]);
    await type('r');
    assert.deepEqual([run().phase, run().state.score], ['ready', 0]);
    assert.deepEqual(summary(reports()).at(-1), [1, true]);
  });

  it('only pauses on the first Q, and an R does not confirm it', async () => {
    const { press, type, kept, run } = await sit();
    await press('up');
    for (const letter of 'qrq') await type(letter);
    assert.deepEqual([run().state.score, kept.sent.at(-1).type], [1, 'report']);
    await type('q');
    assert.deepEqual([kept.sent.at(-2).final, kept.sent.at(-1).type], [true, 'quit']);
  });

  it('ignores all but R and Esc for half a second after the end', async () => {
    const { press, type, signal, wait, run, kept } = await sit();
    await press('down');
    await type('q');
    await signal({ input: 'keys', type: 'confirm' });
    assert.deepEqual([run().phase, kept.sent.at(-1).type], ['over', 'report']);
    await type('r');
    await press('down');
    await wait(500);
    await signal({ input: 'keys', type: 'confirm' });
    assert.equal(run().phase, 'ready');
  });

  it('calls a run a record only if it beats the best of its own input', async () => {
    for (const [input, score, record] of [
      ['keys', 1, false],
      ['hand', 9, true],
    ]) {
      const { sitting, press } = await sit();
      sitting.standings = { bests: [{ variation: 'standard', input, score }], streak: 0 };
      await press('up');
      await press('down');
      assert.equal(sitting.current.record, record);
    }
  });

  it('brings a saved run back paused, under the same id', async () => {
    const before = await sit();
    await before.press('up');
    await before.wait(300);
    const after = await sit({}, before.kept.saved);
    assert.deepEqual([after.run().step, after.run().state], ['paused', before.run().state]);
    assert.equal(after.sitting.current.id, before.sitting.current.id);
  });

  it('does not report a finished run again when its end screen comes back', async () => {
    const before = await sit();
    await before.press('up');
    await before.press('down');
    const after = await sit({}, before.kept.saved);
    await after.wait(100);
    assert.deepEqual([after.run().step, after.sitting.current.record], ['over', true]);
    assert.deepEqual(after.reports(), []);
  });

  describe('whose host is silent', () => {
    const pass = useManualTime(['Interval']);

    it('pauses and says so, and goes on once the host answers after all', async () => {
      const { sitting, host, press, run } = await sit();
      host.answers = false;
      await press('up');
      pass(HOST_SILENCE_MS - 1);
      assert.deepEqual([sitting.isCutOff, run().phase], [false, 'playing']);
      pass(1);
      assert.deepEqual([sitting.isCutOff, run().phase], [true, 'paused']);
      host.answer();
      assert.equal(sitting.isCutOff, false);
    });

    it('holds on to a finished run, which the next page reports', async () => {
      const { host, press, type, run, kept } = await sit();
      await press('up');
      host.answers = false;
      await press('down');
      await type('r');
      assert.equal(run().phase, 'over');
      const reloaded = await sit({}, kept.saved);
      await reloaded.wait(10);
      assert.deepEqual(summary(reloaded.reports()), [[1, true]]);

      host.answer();
      await new Promise(setImmediate);
      assert.equal(run().phase, 'ready');
    });

    it('says so too with no points at stake: on coming back, restarting or quitting', async () => {
      for (const action of ['greet', 'dealAgain', 'quit']) {
        const { sitting, host } = await sit();
        host.answers = false;
        await sitting[action]();
        pass(HOST_SILENCE_MS);
        assert.equal(sitting.isCutOff, true, action);
      }
    });

    it('stands still, with the camera off, from the moment it is quit', async () => {
      const { host, press, obey, run, kept } = await sit();
      await press('up');
      host.answers = false;
      await obey('quit');
      assert.deepEqual([run().phase, kept.quits], ['paused', 1]);
    });

    it('does not resume a run that a new deal is about to replace', async () => {
      const { host, press, type, run } = await sit();
      host.answers = false;
      await press('up');
      for (const letter of 'rrp') await type(letter);
      assert.equal(run().step, 'paused');
    });
  });

  it('deals anew if what was saved is damaged', async () => {
    for (const stored of [null, 7, { version: 1 }, { version: 1, id: 'abcdefgh', setup: SETUP }]) {
      assert.equal((await sit({}, stored)).run().phase, 'ready');
    }
  });

  it('keeps an unfinished run unless another game is asked for', async () => {
    const { sitting, press, run } = await sit();
    await press('up');
    const daily = { variation: 'daily', seed: 5, day: 5 };
    await sitting.offer(daily, 'unfinished');
    await sitting.offer(SETUP, 'unfinishedAlike');
    assert.equal(run().state.score, 1);
    await sitting.offer(daily, 'unfinishedAlike');
    assert.deepEqual([run().state.score, sitting.current.setup], [0, daily]);
  });

  it('asks before a new deal takes the place of a hard-won game', async () => {
    const { sitting, press, run } = await sit({ hardWon: ({ score }) => score > 0 });
    await press('up');
    await sitting.offer({ ...SETUP, seed: 2 }, 'none');
    assert.deepEqual([run().reason, run().state.score], ['newDeal', 1]);
    await sitting.takeOffer();
    assert.deepEqual([sitting.current.setup.seed, run().state.score], [2, 0]);
  });

  it('ignores Enter for half a second after a level has ended', async () => {
    const timeUp = { phase: 'over', action: { intent: 'up' } };
    const interlude = ({ ms, score }) => (ms >= 1000 && score === 0 ? timeUp : undefined);
    const { signal, wait, run } = await sit({ pace: 'turnBased', interlude });
    for (const [ms, score] of [
      [1400, 0],
      [100, 1],
    ]) {
      await wait(ms);
      await signal({ input: 'keys', type: 'confirm' });
      assert.equal(run().state.score, score);
    }
  });

  it('keeps the last run when a new deal fails', async () => {
    const deal = ({ seed }) =>
      seed === 2 ? Promise.reject(new Error('No picture.')) : { score: 0, ms: 0, lost: false };
    const first = await sit({ deal });
    await first.press('up');
    // The panel may have been hidden when the deal was asked for.
    const hidden = await sit({ deal }, first.kept.saved, { ...SETUP, seed: 2 }, 'none');
    await first.sitting.offer({ ...SETUP, seed: 2 }, 'none');
    for (const { sitting, run } of [first, hidden]) {
      assert.deepEqual([sitting.failure.message, run().phase], ['No picture.', 'paused']);
      assert.equal(run().state.score, 1);
    }
  });
});
