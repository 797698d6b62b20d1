import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { accessibilityViolations } from '../support/accessibility';
import { THEMES, useEditor } from '../support/editor';
import { until } from '../support/until';
import { begin, pause } from './anyGame';
import { PuzzlePage } from './puzzlePage';

const WIDE = { width: 1100, height: 640 };
/** The activity bar takes the rest. */
const NARROW = { width: 320 + 48, height: 640 };

describe('every screen, in the four themes', () => {
  const editor = useEditor({
    viewport: WIDE,
    reducedMotion: 'reduce',
    settings: { 'arcade.camera.source': 'panel' },
  });
  const themes = Object.keys(THEMES);

  /** With ARCADE_SCREENSHOTS set, each screen is also saved in each theme, wide and narrow. */
  async function check(name, panel) {
    // The theme that is on comes first, which spares a switch.
    for (const theme of themes.reverse()) {
      await editor.setTheme(theme);
      assert.deepEqual(await accessibilityViolations(panel), [], `${name} in ${theme}`);
      if (!process.env.ARCADE_SCREENSHOTS) continue;
      await editor.screenshot(`wide-${name}-${theme}`);
      await narrowly(panel, () => editor.screenshot(`narrow-${name}-${theme}`));
    }
    await narrowly(panel, () =>
      until(
        () => outOfView(panel),
        ({ length }) => length === 0,
      ),
    );
  }

  async function narrowly(panel, action) {
    for (const size of [NARROW, WIDE]) {
      await editor.page.setViewportSize(size);
      const width = () =>
        panel.frame.evaluate(() => new Promise(requestAnimationFrame).then(() => innerWidth));
      await until(width, (pixels) => Math.abs(size.width - 48 - pixels) <= 2);
      if (size === NARROW) await action();
    }
  }

  const outOfView = ({ frame }) =>
    frame.locator('button, .board, .card, dd').evaluateAll((parts) =>
      parts
        .filter((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((part) => part.outerHTML.slice(0, 80)),
    );

  const announced = (panel, words) => panel.frame.getByRole('status').getByText(words).waitFor();

  it('Snake: ready, a camera error, and ready with the camera on', async () => {
    await editor.run('View: Close Primary Side Bar');
    const panel = await editor.play('snake');
    await check('snake-ready', panel);
    editor.camera.failure = 'refused';
    await panel.button('Use camera').click();
    await panel.alert();
    await check('snake-error', panel);
    editor.camera.failure = undefined;
    await panel.button('Try again').click();
    await panel.waitFor({ camera: 'panel' });
    await check('snake-camera', panel);
    await editor.closeTabs();
  });

  it('Classic: the end screen, which is announced', async () => {
    const panel = await editor.play('classic');
    await begin(panel, 'classic');
    await announced(panel, /^Game Over\. \d+\./);
    await check('classic-over', panel);
  });

  it('Trail: paused, which is announced', async () => {
    const panel = await editor.play('trail');
    await begin(panel, 'trail');
    await pause(panel);
    await announced(panel, /^Paused\./);
    await check('trail-paused', panel);
  });

  it('Racer: ready', async () => check('racer-ready', await editor.play('racer')));

  it('Puzzle: in play, paused, and out of time', async () => {
    const panel = await editor.play('puzzle');
    await begin(panel, 'puzzle');
    await panel.press('Enter');
    await check('puzzle-playing', panel);
    await pause(panel);
    await check('puzzle-paused', panel);
    await panel.button('Resume').click();
    await panel.waitFor({ phase: 'playing' });
    await new PuzzlePage(panel).hurry();
    await panel.waitFor({ phase: 'over' });
    await check('puzzle-timeUp', panel);
  });
});
