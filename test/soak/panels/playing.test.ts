import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { afterEach, describe, it } from 'mocha';
import { begin } from '../../players/anyGame';
import { PuzzlePage } from '../../players/puzzlePage';
import { dataPath, needsData } from '../../support/data';
import { until } from '../../support/until';
import { useEditor } from '../../support/editor';
import { testCodes } from './codes';
import { playByKeys } from '../../players/snakeBots';

const PHOTO = dataPath('images/photos/chelsea.png');

describe('playing in a window without WebGL', () => {
  const editor = useEditor({
    args: ['--disable-gpu', '--disable-software-rasterizer'],
    files: () => ({
      'notes.txt': 'Something else to look at.',
      ...(existsSync(PHOTO) && { 'chelsea.png': readFileSync(PHOTO) }),
    }),
  });
  afterEach(() => editor.closeTabs());

  it('says that hand tracking needs WebGL, and goes on with the keyboard', async () => {
    const panel = await editor.play('snake');
    await panel.click('Use camera');
    assert.match(await panel.alert(), /needs WebGL.*hardware acceleration/);
    await panel.button('Try again').waitFor();
    assert.deepEqual(editor.camera.opened, []);
    await panel.click('Play with the keyboard');
    await panel.press('ArrowLeft');
    await panel.waitFor(({ head }) => head!.x < 12);
  });

  it('puts 3 in the sidebar, once, when the tab is closed at 3', async () => {
    const panel = await editor.deal('snake', 'fast.small.solid', 3);
    await panel.waitFor({ head: { x: 8, y: 8 } });
    await playByKeys(panel, { size: 17, growth: 1, apples: 3 });
    await panel.waitFor({ phase: 'paused', score: 3 });
    await editor.closeTabs();

    await editor.findInSidebar(/^Fast, Small, Keys, Best 3/);
    const places = (await editor.expandRows()).filter(({ level }) => level === 3);
    const listed = places.map(({ label }) => label);
    assert.deepEqual(listed, ['3']);
  });

  it('deals the speed and the board that were chosen last', async () => {
    const panel = await editor.play('classic');
    await panel.choose('Speed', 'Fast');
    // A new player's board is the one that fits this window.
    await panel.waitFor({ mode: 'fast.small.solid' });
    await panel.choose('Board', 'Large');
    await panel.choose('Mode', 'Rush');
    await panel.press('Escape');
    await editor.waitForNoTabs();
    const again = await editor.goOn('classic');
    await again.waitFor({ mode: 'rush' });
    await again.choose('Mode', 'Standard');
    await again.waitFor({ mode: 'fast.large.solid' });
  });

  describe('a puzzle of a photo', () => {
    needsData();

    it('covers its tiles in a pause, and comes back to them from behind another tab', async () => {
      let puzzle = await PuzzlePage.fromExplorer(editor, 'chelsea.png');
      await begin(puzzle.panel, 'puzzle');
      await puzzle.waitForStat('Moves', '1');
      const { tiles } = await puzzle.board();
      const seen = () => puzzle.panel.frame.locator('.puzzle canvas:visible').count();
      assert.notEqual(await seen(), 0);
      await editor.page.keyboard.press('F1');
      await puzzle.panel.waitFor({ phase: 'paused' });
      assert.equal(await seen(), 0);
      assert.equal(await puzzle.panel.frame.evaluate(() => document.hasFocus()), false);
      await editor.page.keyboard.press('Escape');

      await editor.row('notes.txt').click();
      await until(() => puzzle.panel.frame.isDetached());
      await editor.page.getByRole('tab', { name: /Puzzle/ }).click();
      puzzle = new PuzzlePage(await editor.panel('puzzle'));
      await puzzle.panel.click('Resume');
      await puzzle.panel.waitFor({ phase: 'playing' });
      await puzzle.waitForTiles(tiles);
      await puzzle.panel.press('n');
      await puzzle.panel.frame.locator('.number').first().waitFor();
    });
  });

  describe('game codes', () => testCodes(editor));

  describe('after all that', () => {
    it('has left no error', () => assert.deepEqual(editor.errors(), []));
  });
});
