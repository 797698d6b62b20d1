import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { describe, it } from 'mocha';
import { LEAVING_MS } from '../../../webview/engine/machine';
import { HOST_SILENCE_MS } from '../../../src/common/watchdog';
import { useManualTime } from '../../support/manualTime';
import { openPage } from './counter';

describe('a page whose host is silent', () => {
  const pass = useManualTime(['Interval']);

  async function reloaded(page) {
    const host = await page.host.nextWindow();
    await host.recover('racer', page.seen.inPanel);
    return openPage({}, host, 'restored');
  }

  it('says so, until the host answers after all', async () => {
    const { now, silence, answerAll, press, command } = await openPage();
    silence();
    await press('up');
    pass(HOST_SILENCE_MS - 1);
    assert.equal(now().isCutOff, false);
    pass(1);
    await command('p');
    assert.deepEqual([now().isCutOff, now().activity], [true, 'paused']);
    await answerAll();
    assert.equal(now().isCutOff, false);
  });

  for (const [clock, stepMs] of [
    ['runs', 1],
    ['stands still', 0],
    ['is set back', -60_000],
  ]) {
    it(`leaves its run with the panel for the next host, while the clock ${clock}`, async () => {
      let now = Date.now();
      mock.method(Date, 'now', () => now);
      const page = await openPage();
      await page.press('up');
      now += stepMs;
      page.silence();
      for (const direction of ['up', 'down']) await page.press(direction);
      pass(HOST_SILENCE_MS);
      const { run, host, seen } = await reloaded(page);
      assert.deepEqual(
        [run().phase, host.listed(), host.played('racer'), seen.inPanel],
        ['over', [2], 1, []],
      );
    });
  }

  it('loses neither run to Q Q, R R, three points and a reload', async () => {
    const page = await openPage();
    await page.press('up');
    page.silence();
    await page.press('up');
    await page.command('qq');
    await page.wait(LEAVING_MS);
    await page.command('rr');
    for (let point = 0; point < 3; point++) await page.press('up');
    const { run, host } = await reloaded(page);
    assert.deepEqual(
      [run().phase, run().state.score, host.listed().sort(), host.played('racer')],
      ['paused', 3, [2, 3], 2],
    );
  });

  it('starts again at once on R, and a host that was only busy gets both runs', async () => {
    const { silence, answerAll, press, command, run, host } = await openPage();
    silence();
    for (const direction of ['up', 'up', 'down']) await press(direction);
    await command('r');
    assert.equal(run().phase, 'ready');
    await press('up');
    await command('p');
    await answerAll();
    assert.deepEqual(host.listed(), [2, 1]);
  });

  it('says so too with no points at stake: on restarting or closing', async () => {
    for (const type of ['restart', 'cancel']) {
      const { now, act, silence } = await openPage();
      silence();
      await act({ type });
      pass(HOST_SILENCE_MS);
      assert.equal(now().isCutOff, true, type);
    }
  });

  it('stands still, with the camera off, from the moment that it is put away', async () => {
    const { silence, press, act, run, seen } = await openPage();
    await press('up');
    silence();
    await act({ type: 'cancel' });
    assert.deepEqual([run().phase, seen.cameraOffs], ['paused', 1]);
  });
});
