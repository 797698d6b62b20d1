import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'mocha';
import { positionOf } from '../../players/anyGame';
import { earnSomething } from '../../players/earning';
import { useEditor } from '../../support/editor';
import { until } from '../../support/until';

const FILE = '.monaco-editor[data-uri$="notes.txt"]';

describe('the ways in and out', () => {
  const editor = useEditor({
    files: { 'notes.txt': '' },
    settings: { 'files.autoSave': 'afterDelay', 'editor.quickSuggestions': { other: 'off' } },
    prepare: ({ userData }) =>
      writeFileSync(
        join(userData, 'User/keybindings.json'),
        JSON.stringify([{ key: 'ctrl+alt+g', command: 'arcade.toggle' }]),
      ),
  });
  const toggle = () => editor.page.keyboard.press('Control+Alt+g');
  const file = () => editor.page.locator(FILE);
  const fileHasKeyboard = () => editor.waitForKeyboardIn(FILE);
  const groups = () => editor.page.locator('.editor-group-container').count();
  const boxOf = async (panel) => (await panel.frame.frameElement()).boundingBox();
  afterEach(() => editor.closeTabs());

  it('toggles from a file to the last game beside it, back to the file, and to the same run', async () => {
    await editor.deal('classic', 'normal.small.wrap', 3);
    await editor.closeTabs();
    await editor.openFile('notes.txt');
    await fileHasKeyboard();
    await editor.page.keyboard.type('before ');
    await toggle();
    await (await editor.panel('classic')).waitForFocus();
    const panel = await editor.deal('classic', 'normal.small.wrap', 3);
    assert.ok((await file().isVisible()) && (await groups()) === 2);
    await earnSomething(panel, 'classic');
    const position = { ...(await positionOf(panel)), phase: 'paused' };

    await toggle();
    await until(() => panel.frame.isDetached());
    await fileHasKeyboard();
    await editor.page.keyboard.type('after');
    await file().getByText('before after').waitFor();
    assert.equal(await groups(), 1);

    await toggle();
    assert.deepEqual(await positionOf(await editor.panel('classic')), position);
  });

  it('toggles in from a terminal, and back to it from the next game', async () => {
    await editor.openFile('notes.txt');
    await editor.play('trail');
    await (await editor.play('racer')).press('Escape');
    await fileHasKeyboard();
    await until(async () => `${await editor.tabs()}` === 'notes.txt');
    await editor.run('Terminal: Create New Terminal');
    await editor.page
      .locator('.terminal-command-decoration')
      .first()
      .waitFor({ state: 'attached' });
    await editor.waitForKeyboardIn('.xterm');
    await editor.page.keyboard.type('sleep 600\n');
    await editor.page.locator('.statusbar-item', { hasText: /^sleep \d/ }).waitFor();
    await toggle();
    await (await editor.panel('racer')).waitForFocus();
    await editor.goOn('trail');
    await toggle();
    await until(async () => `${await editor.tabs()}` === 'notes.txt');
    await editor.waitForKeyboardIn('.xterm');
    await editor.run('Terminal: Kill All Terminals');
  });

  it('opens where the player last put it', async () => {
    await editor.openFile('notes.txt');
    await editor.play('racer');
    for (const [move, isThere] of [
      ['View: Move Editor Group Up', (game, code) => game.y < code.y],
      ['View: Move Editor into Next Group', async () => (await groups()) === 1],
    ]) {
      await editor.run(move);
      const check = async () =>
        isThere(
          await boxOf(await editor.panel('racer')),
          await editor.page.locator('.editor-group-container').last().boundingBox(),
        );
      await until(() => check().catch(() => false));
      await (await editor.goOn('racer')).press('Escape');
      await fileHasKeyboard();
      await editor.goOn('racer');
      assert.ok(await check(), move);
    }
    await editor.run('View: Move Editor into Next Group');
    await until(groups, (count) => count === 2);
    await (await editor.goOn('racer')).press('Escape');
    await fileHasKeyboard();
  });

  it('opens on top of the code for those who set that', async () => {
    await editor.configure({ 'arcade.openIn': 'active', 'arcade.sound': true });
    const first = await editor.play('racer');
    await first.frame.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
    await editor.closeTabs();
    await editor.openFile('notes.txt');
    await editor.play('racer');
    assert.equal(await groups(), 1);
    await editor.configure({ 'arcade.openIn': 'beside', 'arcade.sound': false });
  });

  it('finds Snake by its title, whichever snake was played last', async () => {
    for (const game of ['classic', 'trail']) {
      await editor.play(game);
      assert.equal(await editor.searchCommands('Arcade: Play Snake'), 'Arcade: Play Snake');
      await editor.page.keyboard.press('Escape');
    }
  });

  it('has a page in the editor that speaks to a player, with no broken image or link', async () => {
    await editor.run('Extensions: Show Installed Extensions');
    await editor.page.locator('.extension-list-item', { hasText: 'Games for the minutes' }).click();
    const { frame } = await editor.panelWith('h1:text-is("Arcade")');
    const text = await frame.locator('body').innerText();
    assert.match(text, /Play Snake/);
    assert.doesNotMatch(text, /npm (ci|run|start)/);
    const addresses = await frame
      .locator('body a:not(#scroll-to-top), body img')
      .evaluateAll((all) =>
        all.map((node) => node.getAttribute('href') ?? node.getAttribute('src')),
      );
    assert.deepEqual(
      addresses.filter((address) => !address?.startsWith('https://')),
      [],
    );
  });
});
