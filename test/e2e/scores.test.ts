import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import { useEditor } from '../support/editor';
import { until } from '../support/until';
import type { Workbench } from '../support/workbench';
import { playByKeys } from './snakeBots';

const CLASSIC = 'Snake (Classic)';
const BAD_NAME = '[x](command:arcade.playRacer).json';

/** Leaves Classic paused with this many points. */
async function score(window: Workbench, apples: number) {
  const panel = await window.play('classic');
  await playByKeys(panel, { size: 45, growth: 3, apples });
  return panel;
}

const summary = async (window: Workbench, game: string) =>
  (await window.rows()).find(({ label }) => label === game)?.description;

/** A bot that loses plays again, so the totals are left to the tests of the store. */
const shows = (window: Workbench, game: string, best: string) =>
  until(
    () => summary(window, game),
    (text) => text?.startsWith(`${best} · `),
  );

describe('scores', () => {
  const editor = useEditor({
    files: () => ({
      'v1.json': Buffer.from(`\ufeff${readFileSync('test/fixtures/scores-v1.json')}`, 'utf16le'),
      [BAD_NAME]: '{ "name": "my-app" }',
      'other/notes.txt': '',
    }),
  });
  const inWorkspace = (name: string) => join(editor.profile.workspace, name);
  const welcome = () => editor.page.locator('.sidebar .welcome-view', { hasText: 'Pick a game' });

  async function runOnFile(command: string, name: string) {
    await editor.run(command);
    const input = editor.page.locator('.quick-input-box input');
    const dialog = editor.page.locator('.quick-input-widget');
    await dialog.locator('.monaco-list-row', { hasText: '..' }).first().waitFor();
    await input.fill(inWorkspace(name));
    await input.press('Enter');
  }

  it('keeps both scores when two windows finish at the same moment', async () => {
    const [other] = await Promise.all([
      editor.openWindow(inWorkspace('other')),
      editor.showScores().then(() => welcome().waitFor()),
    ]);
    await other.showScores();
    const panels = await Promise.all([score(editor, 1), score(other, 2)]);
    await Promise.all(panels.map((panel) => panel.press('Escape')));

    const places = async () =>
      (await editor.expandRows()).filter(({ level }) => level === 3).map(({ label }) => label);
    await until(places, (labels) => labels[0] === '2' && labels[1] === '1');
    await until(
      () => Promise.all([summary(editor, CLASSIC), summary(other, CLASSIC)]),
      ([here, there]) => here === there,
    );
    await other.page.close();
  });

  it('records a run whose tab is closed, unseen, after a reload', async () => {
    await score(editor, 3);
    await editor.play('racer');
    await editor.reload();
    await editor.panel('racer');
    await shows(editor, CLASSIC, 'Best 2');

    await editor.closeTabs();
    await shows(editor, CLASSIC, 'Best 3');
  });

  it('exports, resets, undoes the reset and imports', async () => {
    const before = await summary(editor, CLASSIC);
    const restored = () =>
      until(
        () => summary(editor, CLASSIC),
        (text) => text === before,
      );
    const reset = async () => {
      await editor.run('Arcade: Reset Scores…');
      await editor.answer('Reset');
      await welcome().waitFor();
    };

    await runOnFile('Arcade: Export Scores…', 'mine.json');
    await editor.notification('Scores exported to mine.json').waitFor();

    await editor.run('Arcade: Reset Scores…');
    await editor.answer('Cancel');
    assert.equal(await summary(editor, CLASSIC), before);

    await reset();
    await editor.notification('Scores were reset').getByRole('button', { name: 'Undo' }).click();
    await restored();

    await reset();
    await runOnFile('Arcade: Import Scores…', 'mine.json');
    await restored();
    await runOnFile('Arcade: Import Scores…', 'mine.json');
    await editor.notification('mine.json adds nothing').waitFor();
    assert.equal(await summary(editor, CLASSIC), before);
  });

  it('imports version 1 saved as UTF-16, and plays a table from its button', async () => {
    await runOnFile('Arcade: Import Scores…', 'v1.json');
    await shows(editor, 'Racer', 'Best 212');
    await editor.row('Campaign · Keys').waitFor();
    const table = editor.row('Fast, Small, Wrap · Keys');
    await table.hover();
    await table.getByRole('button', { name: 'Play' }).click();
    const { head } = await (await editor.panel('classic')).read();
    assert.ok(head!.x < 22, `A small board, but the snake starts at ${head!.x}`);
    assert.deepEqual(editor.errors(), []);
  });

  it('refuses a file without scores, and shows its name as text', async () => {
    await runOnFile('Arcade: Import Scores…', BAD_NAME);
    const refusal = editor.notification('holds no Arcade scores');
    await refusal.waitFor();
    assert.equal(await refusal.locator('.notification-list-item-message a').count(), 0);
  });
});
