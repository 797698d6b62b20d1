import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GUARD_MS } from '../../../webview/engine/machine';
import { meaningOf } from '../../../webview/input/keyMap';
import { openPage } from './counter';

const camera = (status) => ({ type: 'camera', camera: { status } });
const [LIVE, OFF] = [camera({ state: 'live', source: 'panel' }), camera({ state: 'off' })];
const BUSY = camera({ state: 'error', message: 'Busy.' });

async function playingByHand() {
  const page = await openPage();
  await page.send(LIVE);
  await page.wait(1200, { withHand: true });
  assert.deepEqual([page.run().phase, page.run().byHand], ['playing', true]);
  return page;
}

async function shelved() {
  const { act, host } = await playingByHand();
  await act({ type: 'cancel' });
  return openPage({}, host, 'command');
}

describe('a hand run and the camera', () => {
  const pauses = {
    'is taken off the shelf': shelved,
    'has lost its camera': async () => {
      const page = await playingByHand();
      await page.send(BUSY);
      return page;
    },
    'was paused until the camera went off': async () => {
      const page = await playingByHand();
      await page.type('p');
      await page.send(OFF);
      return page;
    },
  };
  for (const [what, pause] of Object.entries(pauses)) {
    for (const [code, key] of Object.entries({ Space: ' ', Enter: 'Enter' })) {
      it(`goes on with ${code}, not Pause, and a raised hand when it ${what}`, async () => {
        const page = await pause();
        await page.wait(GUARD_MS + 1000);
        await page.act({ type: 'pause' });
        assert.equal(page.seen.cameraOns, 0);
        await page.act(meaningOf({ code, key }, { space: false, letters: [] }));
        assert.equal(page.seen.cameraOns, 1);
        await page.send(LIVE);
        await page.wait(1000);
        assert.equal(page.run().phase, 'paused');
        await page.wait(2500, { withHand: true });
        assert.deepEqual([page.run().phase, page.run().input], ['playing', 'hand']);
      });
    }
  }

  it('goes on with a raised hand alone when it comes off the shelf with the camera on', async () => {
    const page = await shelved();
    await page.send(LIVE);
    await page.wait(2500, { withHand: true });
    assert.equal(page.run().phase, 'playing');
  });

  it('stays in any other pause though the hand is up, as when it was out of sight', async () => {
    for (const event of [{ type: 'choice', choice: { type: 'pause' } }, { type: 'hidden' }]) {
      const page = await playingByHand();
      await page.send(event, OFF, LIVE);
      await page.wait(2500, { withHand: true });
      assert.equal(page.run().phase, 'paused');
    }
  });

  it('tries again on Enter after an error before the start', async () => {
    const page = await openPage();
    await page.send(BUSY);
    await page.act({ type: 'confirm' });
    assert.deepEqual([page.run().phase, page.seen.cameraOns], ['ready', 1]);
  });
});
