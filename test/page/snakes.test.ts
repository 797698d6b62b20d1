import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { TICK_MS } from '../../webview/engine/clock';
import { playByKeys } from '../players/snakeBots';
import { useGamePages } from '../support/gamePage';
import { until } from '../support/until';

const CLASSIC = { size: 45, growth: 3 };

describe('the grid snakes by keyboard', () => {
  const desk = useGamePages();

  async function lose() {
    const panel = await desk.open('classic');
    await panel.press('ArrowUp');
    await panel.pass(3000);
    await panel.waitFor({ phase: 'over' });
    await panel.readCard();
    return panel;
  }

  it('eats 5 apples in Classic, and the score reaches the sidebar', async () => {
    const panel = await desk.open('classic');
    await playByKeys(panel, { ...CLASSIC, apples: 5 });
    const { score } = await panel.waitFor(({ score }) => score >= 5);
    await desk.sidebarShows(new RegExp(`^Snake .Classic., Best ${score},`));
  });

  it('makes both turns of Up then Left within one step, and lives', async () => {
    const panel = await desk.open('classic');
    const from = await playByKeys(panel, { ...CLASSIC, apples: 1, hairpin: true });
    const { phase, head } = await panel.read();
    assert.equal(phase, 'paused');
    assert.equal(head!.y, from!.y - 1);
    assert.ok(head!.x <= from!.x - 3);
  });

  it('saves a run as it goes on, with no key and no click', async () => {
    const panel = await desk.open('classic');
    await panel.press('ArrowUp');
    await panel.pass(1300);
    await until(() => desk.host.latest('classic').log.ticks * TICK_MS >= 750);
  });

  it('pauses when the keyboard goes elsewhere, and then neither draws nor ticks', async () => {
    const panel = await desk.open('snake');
    await panel.press('ArrowUp');
    await panel.pass(600);
    await panel.frame.evaluate(() => dispatchEvent(new Event('blur')));
    await panel.frame.getByText('The game lost the keyboard.', { exact: true }).waitFor();
    const wakeUps = await panel.frame.evaluateHandle(() => {
      const calls = [];
      for (const name of ['requestAnimationFrame', 'setTimeout']) {
        const original = window[name];
        window[name] = (...values) => (calls.push(name), original(...values));
      }
      return calls;
    });
    // One timer and one frame end the card's guard.
    await panel.clock.runFor(2000);
    assert.ok((await wakeUps.evaluate((calls) => calls.splice(0).length)) <= 4);
    await panel.clock.runFor(10_000);
    assert.deepEqual(await wakeUps.jsonValue(), []);
  });

  it('starts again on R while the host is busy', async () => {
    const panel = await lose();
    desk.isBusy = true;
    await panel.press('r');
    await panel.waitFor({ phase: 'ready' });
  });

  for (const [layout, r, p] of [
    ['Colemak', { key: 'r', code: 'KeyS' }, { key: 'p', code: 'KeyR' }],
    ['an input method', { key: 'Process', code: 'KeyR' }, { key: 'Process', code: 'KeyP' }],
    ['Hindi', { key: 'ी', code: 'KeyR' }, { key: 'ज', code: 'KeyP' }],
  ]) {
    it(`takes R on the end screen and P in play, with ${layout}`, async () => {
      const panel = await lose();
      await panel.type(r);
      await panel.waitFor({ phase: 'ready' });
      await panel.press('ArrowUp');
      await panel.waitFor({ phase: 'playing' });
      await panel.type(p);
      await panel.waitFor({ phase: 'paused' });
    });
  }

  it('steers down by Colemak’s R while there is a snake to steer', async () => {
    const panel = await desk.open('classic');
    await panel.type({ key: 'r', code: 'KeyS' });
    await panel.passUntil(({ head }) => head.y > 22);
  });
});
