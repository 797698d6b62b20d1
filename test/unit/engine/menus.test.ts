import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GUARD_MS } from '../../../webview/engine/machine';
import { gridSnake } from '../../../webview/games/snake/game';
import { menuCard } from '../../../webview/ui/menus';
import { StandInHost } from '../../support/standInHost';
import { finish } from '../scores/samples';
import { counter, openPage, TURN_BASED } from './counter';

describe('a card’s menus', () => {
  it('open by their letters, steer nothing, and close by Esc without putting the game away', async () => {
    const page = await openPage();
    for (const [letter, menu] of [
      ['o', 'options'],
      ['g', 'games'],
    ]) {
      await page.command(letter);
      assert.equal(page.now().overlay.menu, menu);
      await page.press('up');
      await page.act({ type: 'cancel' });
      assert.deepEqual(
        [page.now().overlay, page.run().phase, page.run().state.score, page.isClosed()],
        [undefined, 'ready', 0, false],
      );
    }
  });

  it('stay shut during a race, where a slip of the finger costs nothing', async () => {
    const page = await openPage();
    await page.press('up');
    await page.command('og');
    assert.deepEqual([page.now().overlay, page.run().phase], [undefined, 'playing']);
  });

  it('stop a jigsaw’s clock only while they are open, and offer no size after its first move', async () => {
    const page = await openPage(TURN_BASED);
    await page.command('o');
    const { ms } = page.run().state;
    await page.wait(GUARD_MS);
    assert.equal(page.run().state.ms, ms);
    await page.act({ type: 'cancel' });
    await page.press('up');
    await page.command('o');
    assert.deepEqual([page.now().overlay, page.run().phase], [undefined, 'playing']);
  });
});

describe('an option that is clicked while a deal is under way', () => {
  async function modeAfter(id, mode, labels) {
    let [held, release] = [];
    const deal = async (...asked) => (await held, counter.deal(...asked));
    const page = await openPage({ id, deal }, new StandInHost(), { mode, seed: 1 });
    await page.command('o');
    await page.wait(GUARD_MS);
    held = new Promise((resolve) => (release = resolve));
    for (const label of labels) {
      const { rows } = menuCard({ ...page.now(), game: counter }, 'options');
      const { does } = rows.flatMap((row) => row.buttons).find((one) => one.label === label);
      if (does) await page.choose(does, true);
    }
    release();
    await page.wait(0);
    return page.run().deal.mode;
  }

  it('takes the last one back', async () => {
    assert.equal(await modeAfter('nonogram', '15', ['20×20', '15×15']), '15');
  });

  it('keeps the last one in another row', async () => {
    const mode = await modeAfter('classic', 'normal.medium.solid', ['Fast', 'Small']);
    assert.equal(mode, 'fast.small.solid');
  });
});

describe('the first board of a grid snake', () => {
  const { modeThatFits } = gridSnake('classic');
  const modeAt = async (boardSide, host = new StandInHost(), how = 'command') =>
    (await openPage({ id: 'classic', modeThatFits, boardSide }, host, how)).run().deal.mode;

  it('is the small one if its cells would be under 14 pixels', async () => {
    assert.equal(await modeAt(45 * 14 - 1), 'normal.small.solid');
    assert.equal(await modeAt(45 * 14), 'normal.medium.solid');
  });

  it('stays the standard one for a player with a score, and for a code', async () => {
    const [host, mode] = [new StandInHost(), 'normal.medium.solid'];
    assert.equal(await modeAt(300, host, { mode, seed: 1 }), mode);
    finish(host.store, 1, 5, { game: 'classic', mode });
    assert.equal(await modeAt(300, host), mode);
  });
});
