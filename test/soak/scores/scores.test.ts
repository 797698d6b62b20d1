import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import { eatDoughnuts } from '../../players/earning';
import { useEditor } from '../../support/editor';
import { story } from '../../support/story';
import { until } from '../../support/until';
import type { Workbench } from '../../support/workbench';

const TRAIL = 'trail';
const BAD_NAME = '[x](command:arcade.playRacer).json';

/** Earns at least this many points in Trail, which waits for the mouse however slow it is. */
async function earn(window: Workbench, points: number) {
  // In a random deal, the straight way to a doughnut can cross the body.
  const panel = await window.deal('trail', 'standard', 3);
  await eatDoughnuts(panel, points);
  await panel.press('Space');
  return (await panel.waitFor({ phase: 'paused' })).score;
}

const shows = (window: Workbench, game, expected: string | undefined) =>
  until(
    () => window.summary(game),
    (text) => text === expected,
  );

describe('scores', () => {
  const editor = useEditor({
    files: () => ({
      'v1.json': Buffer.from(`\ufeff${readFileSync('test/fixtures/scores-v1.json')}`, 'utf16le'),
      [BAD_NAME]: '{ "name": "my-app" }',
      'other/notes.txt': '',
    }),
  });
  let best = 0;
  const inWorkspace = (name: string) => join(editor.profile.workspace, name);
  const isEmpty = () =>
    editor.page.locator('.sidebar').getByText('Your best scores will').waitFor();

  story('are made in two windows, exported, reset and imported', (step) => {
    step('keeps both scores when two windows finish at the same moment', async () => {
      const [other] = await Promise.all([
        editor.openWindow(inWorkspace('other')),
        editor.showScores().then(isEmpty),
      ]);
      await other.showScores();
      const low = await earn(editor, 1);
      best = await earn(other, low + 1);
      await Promise.all([editor, other].map(({ page }) => page.keyboard.press('Escape')));

      for (const window of [editor, other]) {
        await shows(window, TRAIL, `Best ${best}, 2 played`);
        await until(
          async () => (await window.expandRows()).filter(({ level }) => level === 3),
          (places) => places.map(({ label }) => label).join() === `${best},${low}`,
        );
      }
      await other.page.close();
    });

    step(
      'has the points of an unfinished run, once, after another game has taken its place',
      async () => {
        const score = await earn(editor, best + 1);
        await editor.play('racer');
        await editor.reload();
        await editor.panel('racer');
        await shows(editor, TRAIL, `Best ${score}, 3 played`);
      },
    );

    step('exports, resets, undoes the reset and imports', async () => {
      const before = await editor.summary(TRAIL);
      const restored = () => shows(editor, TRAIL, before);
      const reset = async () => {
        await editor.run('Arcade: Reset Scores…');
        await editor.answer('Reset');
        await isEmpty();
      };

      await editor.runOnFile('Arcade: Export Scores…', 'mine.json');
      await editor.notification('Scores exported to mine.json').waitFor();

      await editor.run('Arcade: Reset Scores…');
      await editor.answer('Cancel');
      assert.equal(await editor.summary(TRAIL), before);

      await reset();
      await editor.notification('Scores were reset').getByRole('button', { name: 'Undo' }).click();
      await restored();

      await reset();
      await editor.runOnFile('Arcade: Import Scores…', 'mine.json');
      await restored();
      await editor.runOnFile('Arcade: Import Scores…', 'mine.json');
      await editor.notification('mine.json adds nothing').waitFor();
      assert.equal(await editor.summary(TRAIL), before);
    });

    step('imports version 1 saved as UTF-16, and plays a table from its button', async () => {
      await editor.runOnFile('Arcade: Import Scores…', 'v1.json');
      await shows(editor, 'racer', 'Best 212, Standard, 42 played');
      await editor.row(/ · Snake \(Classic\)$/).click();
      const table = editor.row(/ · Fast, Small, Wrap$/);
      await table.hover();
      await table.getByRole('button', { name: 'Play' }).click();
      const { head } = await (await editor.panel('classic')).waitFor((facts) => facts.head);
      assert.ok(head!.x < 22, `A small board, but the snake starts at ${head!.x}`);
      assert.deepEqual(editor.errors(), []);
    });
  });
  it('refuses a file without scores, and shows its name as text', async () => {
    await editor.runOnFile('Arcade: Import Scores…', BAD_NAME);
    const refusal = editor.notification('holds no Arcade scores');
    await refusal.waitFor();
    assert.equal(await refusal.locator('.notification-list-item-message a').count(), 0);
  });

  // Last, since the editor logs the host's death as an error.
  it('keeps the points of a game that a restart of the extensions cut off', async () => {
    const played = async () =>
      parseInt((await editor.summary(TRAIL))?.split(', ').at(-1) ?? '') || 0;
    await editor.closeTabs();
    await editor.showScores();
    const before = await played();
    const panel = await editor.play('trail');
    editor.killExtensionHost();
    await eatDoughnuts(panel, 1);
    assert.match(await panel.alert(), /Reload Window/);
    const { score } = await panel.waitFor({ phase: 'paused' });

    await editor.reload();
    await (await editor.panel('trail')).waitFor({ phase: 'paused', score });
    await editor.closeTabs();
    await until(played, (count) => count === before + 1);
  });
});
