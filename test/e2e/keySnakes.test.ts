import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import { useEditor } from '../support/editor';
import { testChallenges } from './challenges';
import { playByKeys } from './snakeBots';

const CLASSIC = { size: 45, growth: 3 };

describe('the grid snakes by keyboard, in a window without WebGL', () => {
  const editor = useEditor({ args: ['--disable-gpu', '--disable-software-rasterizer'] });
  afterEach(() => editor.closeTabs());

  it('starts with no click, and loads neither tracker nor model', async () => {
    const panel = await editor.play('snake');
    const before = await panel.waitFor({ phase: 'ready', camera: 'off', head: { x: 12, y: 12 } });
    await panel.press('ArrowUp');
    const { head } = await panel.waitFor(({ head }) => head!.y < before.head!.y);
    assert.equal(head!.x, 12);
    assert.deepEqual(await panel.fetchedFiles(), []);
    assert.deepEqual(editor.camera.opened, []);
  });

  it('says that hand tracking needs WebGL, and goes on with the keyboard', async () => {
    const panel = await editor.play('snake');
    await panel.button('Use camera').click();
    assert.match(await panel.alert(), /needs WebGL.*hardware acceleration/);
    await panel.button('Try again').waitFor();
    assert.deepEqual(editor.camera.opened, []);
    await panel.button('Play with the keyboard').click();
    await panel.press('ArrowLeft');
    await panel.waitFor(({ head }) => head!.x < 12);
  });

  it('puts 3 in the sidebar, once, when the tab is closed at 3', async () => {
    const panel = await editor.play('snake');
    await panel.button('Fast').click();
    await panel.button('Small').click();
    await panel.waitFor({ head: { x: 8, y: 8 } });
    const { losses } = await playByKeys(panel, { size: 17, growth: 1, apples: 3 });
    await panel.waitFor({ phase: 'paused', score: 3 });
    await editor.closeTabs();

    await editor.showScores();
    await editor.row('Fast, Small · Keys').getByText('Best 3').waitFor();
    const places = (await editor.expandRows()).filter(({ level }) => level === 3);
    const listed = places.map(({ label }) => label);
    // Runs that the bot lost on the way are listed too, with less.
    assert.ok(listed[0] === '3' && listed[1] !== '3' && listed.length <= 1 + losses, `${listed}`);
  });

  it('eats 5 apples in Classic, and the score reaches the sidebar', async () => {
    await editor.showScores();
    const panel = await editor.play('classic');
    await playByKeys(panel, { ...CLASSIC, apples: 5 });
    const { score } = await panel.waitFor(({ score }) => score >= 5);
    await panel.press('Escape');
    await editor.row('Snake (Classic)').getByText(`Best ${score}`).waitFor();
  });

  it('makes both turns of Up then Left within one step, and lives', async () => {
    const panel = await editor.play('classic');
    const { hairpinAt: from } = await playByKeys(panel, { ...CLASSIC, apples: 1, hairpin: true });
    const { phase, head } = await panel.read();
    assert.equal(phase, 'paused');
    assert.equal(head!.y, from!.y - 1);
    assert.ok(head!.x <= from!.x - 3);
  });

  describe('game codes and the daily challenge', () => testChallenges(editor));

  describe('after all that', () => {
    it('has left no error', () => assert.deepEqual(editor.errors(), []));
  });
});
