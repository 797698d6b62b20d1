import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'mocha';
import { LEAVING_MS } from '../../../webview/engine/machine';
import { eatDoughnuts } from '../../players/earning';
import { JigsawPage } from '../../players/jigsawPage';
import { useEditor } from '../../support/editor';
import { story } from '../../support/story';
import { until } from '../../support/until';
import { png, scenery } from '../../unit/images/samples';

describe('a half-done jigsaw', () => {
  const editor = useEditor({ files: { 'cat.png': png(400, 300, scenery()), 'other/a.txt': '' } });
  const inWorkspace = (name) => join(editor.profile.workspace, name);
  let panel, pixels;
  const pixelsOf = ({ frame }) => frame.locator('.lid canvas').evaluate((all) => all.toDataURL());
  const isBack = (groups = '21') => panel.waitFor({ phase: 'paused', groups });

  story('outlives every slip, a second window, another workspace and its own file', (step) => {
    step('is begun from the Explorer', async () => {
      await editor.chooseInExplorer('cat.png', 'Play Jigsaw');
      panel = await editor.panel('jigsaw');
      await panel.waitForFocus();
      await new JigsawPage(panel).followHints(21);
      pixels = await pixelsOf(panel);
    });

    for (const [slip, make] of Object.entries({
      'a double click on New game': () => panel.button('New game').dblclick(),
      'typing "error"': () => editor.page.keyboard.type('error'),
      'a double click in the gallery': async () => {
        await panel.click('Choose an image');
        await panel.button('Coral reef').dblclick();
      },
    })) {
      step(`is one click away after ${slip}`, async () => {
        await make();
        await panel.waitFor({ groups: '24' });
        await panel.click('Go back');
        await isBack();
        await panel.click('Resume');
      });
    }

    step('hears no Backspace behind the gallery, after F1 or a cancelled Browse', async () => {
      await panel.click('Choose an image');
      for (const [leave, hasText] of [
        [() => panel.press('F1'), 'Arcade'],
        [() => panel.click('Browse…'), 'cat.png'],
      ]) {
        await leave();
        await editor.waitForKeyboardIn('.quick-input-widget');
        await editor.page
          .locator('.quick-input-list .monaco-list-row', { hasText })
          .first()
          .waitFor();
        await panel.press('Escape');
        await panel.waitForFocus();
        await panel.press('Backspace', 'Backspace');
      }
      await panel.click('Close');
      await isBack();
    });

    step('is not set back by a second window that only resumes and leaves', async () => {
      const other = await editor.openWindow(editor.profile.workspace);
      const same = await other.goOn('jigsaw');
      await same.waitFor({ groups: '21' });
      await editor.page.bringToFront();
      await panel.click('Resume');
      await new JigsawPage(panel).followHints(19);
      await other.page.bringToFront();
      await same.click('Resume');
      await other.putAway(same);
      await other.page.close();
      await editor.reload();
      panel = await editor.goOn('jigsaw');
      await isBack('19');
    });

    step('keeps its own image once the file is renamed and a folder is added', async () => {
      await editor.closeTabs();
      renameSync(inWorkspace('cat.png'), inWorkspace('other/dog.png'));
      const file = inWorkspace('both.code-workspace');
      writeFileSync(file, JSON.stringify({ folders: [{ path: '.' }, { path: 'other' }] }));
      await editor.page.goto(new URL(`?workspace=${file}`, editor.page.url()).href);
      await editor.waitUntilLoaded();
      await editor.waitForFolder('other');
      panel = await editor.goOn('jigsaw');
      await isBack('19');
      assert.equal(await pixelsOf(panel), pixels);
    });

    step('is discarded in the sidebar, and brought back', async () => {
      const door = await editor.frontDoor();
      const shelved = () => door.button(/^Jigsaw.*cat\.png/);
      await shelved().hover();
      await door.click(/^Discard.*cat\.png/);
      await shelved().waitFor({ state: 'detached' });
      await editor.notification('Discarded').getByRole('button', { name: 'Undo' }).click();
      await shelved().click();
      await isBack('19');
      // The editor logs this itself, for a second window on one folder.
      assert.deepEqual(
        editor.errors().filter((error) => !error.includes('vscode.lock')),
        [],
      );
    });

    step('is left alone, and told of once, when its file is from a later release', async () => {
      await editor.closeTabs();
      const shelf = await editor.shelf();
      const holds = (name) => readFileSync(join(shelf, name), 'utf8');
      const later = holds(readdirSync(shelf)[0]).replace('"version":3', '"version":4');
      writeFileSync(join(shelf, 'later.jsonl'), later);
      await editor.goOn('racer');
      await editor.notification('newer version of Arcade').waitFor();
      await editor.reload();
      await editor.goOn('jigsaw');
      assert.equal(await editor.notification('newer version of Arcade').count(), 0);
      assert.equal(holds('later.jsonl'), later);
    });

    step(
      'and a run that is played after Q Q, R R with no host is there after a reload',
      async () => {
        const trail = await editor.deal('trail', 'standard', 3);
        await eatDoughnuts(trail, 1);
        editor.killExtensionHost();
        for (const key of 'qq') await trail.command(key);
        await trail.pass(LEAVING_MS);
        for (const key of 'rr') await trail.command(key);
        await eatDoughnuts(trail, 3);
        assert.match(await trail.alert(), /Reload Window/);
        const { score } = await trail.waitFor({ phase: 'paused' });
        await editor.run('File: New Untitled Text File');
        await until(() => trail.frame.isDetached());
        await editor.reload();
        await (await editor.goOn('trail')).waitFor({ phase: 'paused', score });
        await editor.showScores();
        await until(
          () => editor.summary('trail'),
          (text) => text === `Best ${score}, 2 played`,
        );
      },
    );
  });
});
