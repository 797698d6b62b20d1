import assert from 'node:assert/strict';
import { describe } from 'mocha';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { pause } from '../../players/anyGame';
import { earnSomething } from '../../players/earning';
import { accessibilityViolations } from '../../support/accessibility';
import { THEMES, useEditor } from '../../support/editor';
import { monthOfScores } from '../../support/month';
import { story } from '../../support/story';
import { until } from '../../support/until';
import { cutOff } from './screenCheck';

const LAPTOP = { width: 1440, height: 860 };
const USUAL_SIDE_BAR = 300;
const SIZES = {
  large: [{ width: 1920, height: 1080 }, USUAL_SIDE_BAR],
  narrow: [LAPTOP, 220],
  narrowest: [LAPTOP, 170],
  laptop: [LAPTOP, USUAL_SIDE_BAR],
};

describe('the sidebar', () => {
  const editor = useEditor({ viewport: LAPTOP, files: () => ({ 'month.json': monthOfScores() }) });
  const runs = (door) => door.frame.locator('.run');

  async function look(name: string) {
    const door = await editor.frontDoor();
    for (const [size, [window, width]] of Object.entries(SIZES)) {
      await editor.page.setViewportSize(window);
      await editor.dragSideBarTo(width);
      await door.frame.waitForFunction((width) => Math.abs(innerWidth - width) < 3, width);
      for (const theme of Object.keys(THEMES)) {
        await editor.setTheme(theme);
        await door.settle();
        await editor.screenshot(`${size}-door-${name}-${theme}`);
        const faults = [...(await accessibilityViolations(door)), ...(await cutOff(door))];
        assert.deepEqual(faults, [], `${name} in ${theme}, ${size}`);
      }
    }
    await editor.setTheme('dark');
  }

  story('serves a new player, and one who has played for a month', (step) => {
    step('fits when new, in every theme and at every width', () => look('new'));

    step('plays each game at one click, in one tab', async () => {
      const door = await editor.frontDoor();
      for (const game of GAME_IDS) {
        await door.frame.locator('.games .tile').nth(GAME_IDS.indexOf(game)).click();
        await (await editor.panel(game)).waitForFocus();
        await until(async () => `${await editor.tabs()}` === GAMES[game].title());
      }
    });

    step('gives the game the keyboard after a double click too', async () => {
      await editor.closeTabs();
      await (await editor.frontDoor()).button(/^Racer(?!,)/).dblclick({ delay: 60 });
      const panel = await editor.panel('racer');
      await panel.waitForFocus();
      await panel.command('ArrowLeft');
      await panel.waitFor({ phase: 'playing' });
      await editor.closeTabs();
    });

    step('works by keys alone', async () => {
      const door = await editor.frontDoor();
      await door.waitForFocus();
      const focused = () => door.frame.evaluate(() => document.activeElement.textContent);
      await door.button(/Not played/).focus();
      for (let tabs = 0; (await focused()) !== 'Play the challenge'; tabs++) {
        assert.ok(tabs < 5);
        await door.press('Tab');
      }
      await door.press('Enter');
      await (await editor.panel('classic')).waitForFocus();
    });

    step('has no page while it is hidden, and then shows each run and its picture', async () => {
      const { frame } = await editor.frontDoor();
      await editor.run('File: Focus on Files Explorer');
      await until(() => frame.isDetached());
      await editor.runOnFile('Arcade: Import Scores…', 'month.json');
      for (const [game, mode] of [
        ['trail', 'standard'],
        ['puzzle', '3.swap'],
        ['jigsaw', '24'],
      ]) {
        const panel = await editor.deal(game, mode, 3);
        await earnSomething(panel, game);
        await pause(panel);
      }
      await editor.run('Notifications: Clear All Notifications');
      const door = await editor.frontDoor();
      await door.click(/^Show all/);
      assert.match(await runs(door).first().innerText(), /^Jigsaw\s+\d+% done · 24 pieces/);
      const widths = door.frame.locator('.run img');
      assert.deepEqual(
        await widths.evaluateAll((all) => all.map((one) => one.naturalWidth)),
        [96, 96],
      );
      await door.click('Show fewer');
    });

    step('fits after a month', () => look('month'));

    step('goes on with a run, and discards only one at a double click or Enter', async () => {
      const door = await editor.frontDoor();
      await door.click(/^Show all/);
      await runs(door).filter({ hasText: 'Trail' }).click();
      await (await editor.panel('trail')).waitFor({ phase: 'paused', score: 1 });
      await editor.closeTabs();
      const count = await runs(door).count();
      await door.button(/^Discard Jigsaw/).dblclick({ delay: 100 });
      await runs(door).filter({ hasText: 'Jigsaw' }).waitFor({ state: 'detached' });
      assert.equal(await runs(door).count(), count - 1);
      await door.button(/^Discard/).focus();
      await door.frame.page().keyboard.press('Enter', { delay: 250 });
      await door.press('Enter');
      await until(
        () => runs(door).count(),
        (left) => left < count - 1,
      );
      assert.equal(await runs(door).count(), count - 2);
    });

    step('leads every score’s row with its number, and cuts none off', async () => {
      await editor.page.setViewportSize({ width: 1440, height: 4000 });
      await editor.foldFrontDoor();
      const rows = await editor.expandRows();
      assert.ok(rows.length > 100 && rows.every(({ label }) => /^\d/.test(label)));
      const cut = await editor.page
        .locator('.sidebar .monaco-icon-label-container')
        .evaluateAll((all) =>
          all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
        );
      assert.deepEqual([cut, editor.errors()], [[], []]);
    });
  });
});
