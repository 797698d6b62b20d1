import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'mocha';
import { useEditor } from '../../support/editor';
import { until } from '../../support/until';

describe('Enlarge, on a laptop with two files, a terminal and a side bar', () => {
  const editor = useEditor({
    viewport: { width: 1440, height: 860 },
    files: { 'a.js': 'let a;\n', 'b.js': 'let b;\n' },
  });
  const layout = () =>
    editor.page
      .locator('.editor-group-container:visible, .part.panel, .part.sidebar')
      .evaluateAll((all) => all.map((part) => `${part.offsetWidth}×${part.offsetHeight}`).join());
  const returnsTo = (wanted) =>
    until(
      layout,
      Object.assign((now) => now === wanted, { toString: () => wanted }),
    );
  let alone, beside;

  async function isEnlarged(panel) {
    const { width } = await editor.page.locator('.part.editor').boundingBox();
    await panel.frame.waitForFunction((width) => width - innerWidth < 4, width);
    await panel.frame.getByRole('button', { name: 'Enlarge', pressed: true }).waitFor();
    await panel.waitForFocus();
  }

  /** The groups are of uneven sizes, which an evened layout would not bring back. */
  async function enlargedGame() {
    const panel = await editor.play('racer');
    const even = await layout();
    await editor.run('Decrease Editor Width');
    beside = await until(layout, (now) => now !== even);
    await panel.click('Enlarge');
    await isEnlarged(panel);
    return panel;
  }

  beforeEach(async () => {
    await editor.openFile('b.js');
    await editor.openFile('a.js');
    await editor.run('View: Split Editor Down');
    await editor.run('Terminal: Create New Terminal');
    const prompt = editor.page.locator('.terminal-command-decoration');
    await prompt.first().waitFor({ state: 'attached' });
    alone = await layout();
  });
  afterEach(async () => {
    await editor.run('Terminal: Kill All Terminals');
    await editor.run('View: Close All Editor Groups');
  });

  it('is undone exactly by its key, and the game keeps the keyboard', async () => {
    const panel = await enlargedGame();
    await panel.command('m');
    await returnsTo(beside);
    await panel.command('ArrowLeft');
    await panel.waitFor({ phase: 'playing' });
  });

  it('lasts into the next game, and ends when that is put away', async () => {
    await (await enlargedGame()).switchTo('trail');
    const panel = await editor.panel('trail');
    await isEnlarged(panel);
    await editor.putAway(panel);
    await returnsTo(alone);
  });

  it('gives two columns of code their widths back', async () => {
    await editor.run('View: Two Columns Editor Layout');
    for (let times = 0; times < 3; times++) await editor.run('Decrease Editor Width');
    const columns = await layout();
    const panel = await editor.play('trail');
    await panel.command('m');
    await isEnlarged(panel);
    await editor.putAway(panel);
    await returnsTo(columns);
  });

  it('ends when the tab is closed, also after a reload', async () => {
    await enlargedGame();
    await editor.reload();
    await editor.panel('racer');
    await editor.run('View: Close Editor');
    // The reload itself rounds the terminal's height.
    const pixels = (sizes) => sizes.match(/\d+/g);
    await until(layout, (now) =>
      pixels(alone).every((one, at) => Math.abs(one - pixels(now)[at]) <= 1),
    );
  });

  it('ends with the wait, and Enter leads to the terminal', async () => {
    await editor.waitForKeyboardIn('.xterm');
    await editor.page.keyboard.type('until rm done 2>/dev/null; do sleep 0.1; done\n');
    await editor.page.locator('.statusbar-item', { hasText: /^until|^rm/ }).waitFor();
    const panel = await enlargedGame();
    writeFileSync(join(editor.profile.workspace, 'done'), '');
    await panel.button('Back to work').waitFor();
    await returnsTo(beside);
    await panel.command('Enter');
    await editor.waitForKeyboardIn('.xterm');
    await returnsTo(alone);
  });
});
