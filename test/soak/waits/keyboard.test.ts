import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, before, beforeEach, describe, it } from 'mocha';
import { followKeyboard } from '../../support/keyboardTrail';
import { until } from '../../support/until';
import { TOGGLE_KEY, useWorkplace } from '../../support/workplace';

describe('the keyboard, on every way out of a game', () => {
  const { editor, newTerminal, killTerminals, typeCommand, finish, playOn, waitLine } =
    useWorkplace({ files: { 'other.txt': '' } });
  const press = (key) => editor.page.keyboard.press(key);
  let trail;
  let typings = 0;
  before(async () => {
    await editor.putAway(await playOn());
    trail = await followKeyboard(editor);
  });
  beforeEach(() => editor.openFile('notes.txt'));
  afterEach(async () => {
    await editor.run('File: Save All Files');
    await editor.closeTabs();
    await killTerminals();
  });

  async function playByKey() {
    await press(TOGGLE_KEY);
    const panel = await editor.panel('snake');
    await panel.waitForFocus();
    await panel.waitUntilDealt();
    await panel.readCard();
    return panel;
  }

  /** The two settings arrive together, and the second one shows. */
  async function openIn(place) {
    const sound = place === 'active';
    await editor.configure({ 'arcade.openIn': place, 'arcade.sound': sound });
    const panel = await playByKey();
    await panel.frame.getByRole('button', { name: 'Sound', pressed: sound }).waitFor();
    await editor.putAway(panel);
  }

  /** Types from the very moment of leaving until the game has closed, and then a whole command. */
  async function leaves(panel, way, place) {
    await trail();
    await way();
    while (!panel.frame.isDetached()) await editor.page.keyboard.type('x', { delay: 40 });
    await until(async () => !(await editor.tabs()).includes('Snake'));
    const word = `typed${++typings}`;
    await editor.page.keyboard.type(`x; touch ~/${word}\n`);
    if (place.startsWith('Terminal')) {
      await until(() => existsSync(join(editor.profile.home, word)));
      assert.equal(await editor.page.locator('.tab.dirty').count(), 0);
    } else await editor.page.locator(`[data-uri$="${place}"]`, { hasText: word }).waitFor();
    assert.deepEqual(await trail(), [place]);
  }

  const ways = {
    Esc: () => press('Escape'),
    'the key': () => press(TOGGLE_KEY),
    'Put away': async (panel) => (await press('p'), panel.click('Put away')),
    'the palette': () => editor.run('Arcade: Play or Put Away'),
  };
  for (const [name, way] of Object.entries(ways)) {
    it(`goes by ${name} to the terminal or the file that it came from`, async () => {
      await newTerminal();
      const terminal = await newTerminal();
      let panel = await playByKey();
      await panel.command('Space');
      await panel.waitFor({ phase: 'playing' });
      await leaves(panel, () => way(panel), terminal);
      await editor.run('View: Split Editor Right');
      await editor.openFile('other.txt');
      await editor.run('View: Focus First Editor Group');
      await editor.waitForKeyboardIn('[data-uri$="notes.txt"]');
      panel = await playByKey();
      await panel.command('Space');
      await panel.waitFor({ phase: 'playing' });
      await leaves(panel, () => way(panel), 'notes.txt');
    });
  }

  it('goes by Back to work to the terminal that finished, and not the active one', async () => {
    const finishing = await typeCommand('node work.js');
    await typeCommand('node work.js go2');
    const panel = await playByKey();
    await waitLine(panel, /0:(0[4-9]|[1-5]\d)/);
    finish();
    await panel.button('Back to work').waitFor();
    await panel.readCard();
    await leaves(panel, () => press('Enter'), finishing);
  });

  it('goes to the terminal that was typed in last, from a game of the palette', async () => {
    const terminal = await newTerminal();
    await editor.page.keyboard.type('touch ~/first\n');
    await until(() => existsSync(join(editor.profile.home, 'first')));
    await leaves(await playOn(), () => press('Escape'), terminal);
  });

  it('goes to a prompt that was typed into again, from a game of the palette', async () => {
    const terminal = await newTerminal();
    await editor.page.keyboard.type('bash --norc\n');
    await editor.page.locator('.xterm-rows', { hasText: /bash-\d/ }).waitFor();
    await editor.page.locator('[data-uri$="notes.txt"]').click();
    await editor.page.keyboard.type('a note');
    await editor.run('File: Save All Files');
    await editor.page.locator('.terminal-wrapper.active').click();
    await editor.page.keyboard.type('echo a reply to an agent; ', { delay: 60 });
    await leaves(await playOn(), () => press('Escape'), terminal);
  });

  it('goes by Quit to the terminal that it came from', async () => {
    await editor.putAway(await playOn());
    const terminal = await newTerminal();
    const panel = await playByKey();
    await leaves(panel, () => press('q'), terminal);
  });

  it('stays in a terminal from which the key puts a game away', async () => {
    const panel = await playByKey();
    const terminal = await newTerminal();
    await panel.frame.locator('.card kbd').first().waitFor({ state: 'hidden' });
    await trail();
    await press(TOGGLE_KEY);
    await until(() => panel.frame.isDetached());
    await editor.page.keyboard.type('touch ~/stayed\n');
    await until(() => existsSync(join(editor.profile.home, 'stayed')));
    assert.deepEqual(
      (await trail()).filter((place) => place !== terminal),
      [],
    );
  });

  it('goes from a game on top of a file to that file, or past it to the terminal', async () => {
    await openIn('active');
    const panel = await playByKey();
    assert.equal(await editor.page.locator('.editor-group-container').count(), 1);
    await leaves(panel, () => press('Escape'), 'notes.txt');
    await editor.run('File: Save All Files');
    const terminal = await newTerminal();
    await leaves(await playByKey(), () => press('Escape'), terminal);
    await openIn('beside');
  });

  it('shows by the key a game that a maximized terminal hides', async () => {
    await playByKey();
    const terminal = await newTerminal();
    await editor.run('View: Toggle Maximized Panel');
    await editor.page.locator('.part.editor').waitFor({ state: 'hidden' });
    await editor.run('Terminal: Focus Terminal');
    await editor.waitForKeyboardIn('.xterm');
    const shown = await playByKey();
    await editor.page.locator('.part.editor').waitFor();
    await leaves(shown, () => press('Escape'), terminal);
  });
});
