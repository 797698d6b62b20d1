import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe } from 'mocha';
import { VSIX } from '../../../scripts/editor/paths';
import { version } from '../../../package.json';
import { GAME_IDS } from '../../../src/common/catalog';
import { positionOf } from '../../players/anyGame';
import { earnSomething } from '../../players/earning';
import { PuzzlePage } from '../../players/puzzlePage';
import { useEditor } from '../../support/editor';
import { story } from '../../support/story';
import { png, scenery } from '../../unit/images/samples';
import { installPictureHelper } from '../../support/installPictureHelper';

/** A copy of the package that only the web extension host can run. */
function installWithoutMain(extensions: string): void {
  const folder = join(extensions, `arcade.arcade-${version}`);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(VSIX)))) {
    const path = join(folder, name.replace(/^extension\//, ''));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  const { main, ...manifest } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  rmSync(join(folder, main));
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ ...manifest, extensionKind: ['web'] }),
  );
}

describe('Arcade in the web extension host', () => {
  const editor = useEditor({
    withoutArcade: true,
    desktop: true,
    files: {
      'app/.gitignore': 'draft.*',
      'app/art/near.PNG': '',
      'app/art/draft.png': '',
      'virtual/art/far.png': png(400, 300, scenery(3)),
    },
    settings: { 'arcade.signalFile': '~/.arcade-signal', 'arcade.camera.startWithGames': true },
    workspaceFile: 'all.code-workspace',
    prepare({ extensions, workspace }) {
      installWithoutMain(extensions);
      installPictureHelper(extensions);
      const folders = [{ path: 'app' }, { uri: `shelf:${join(workspace, 'virtual')}` }];
      writeFileSync(join(workspace, 'all.code-workspace'), JSON.stringify({ folders }));
    },
  });
  let position;

  story('plays, keeps runs and lists scores, and offers no camera', (step) => {
    step('opens every game', async () => {
      await editor.waitForFolder('app');
      for (const game of GAME_IDS) {
        const panel = await editor.goOn(game);
        await panel.waitFor({ camera: 'off' });
        assert.equal(await panel.frame.getByRole('button', { name: /camera/i }).count(), 0, game);
        if (game === 'snake')
          await panel.frame.locator('.card').getByText('To play by hand').waitFor();
        await editor.putAway(panel);
      }
    });

    step('earns a point in Classic, and puts it away', async () => {
      const panel = await editor.deal('classic', 'normal.small.wrap', 3);
      await earnSomething(panel, 'classic');
      position = { ...(await positionOf(panel)), phase: 'paused' };
      await panel.press('Escape');
      await editor.waitForNoTabs();
    });

    step('lists the images of a remote folder, but for those that Git ignores', async () => {
      await editor.run('Arcade: Puzzle This Image');
      const rows = editor.page.locator('.quick-input-list .monaco-list-row');
      await rows.filter({ hasText: 'near.PNG' }).waitFor();
      assert.equal(await rows.filter({ hasText: 'draft' }).count(), 0);
      await editor.page.keyboard.press('Escape');
    });

    step('solves a puzzle of an image in a virtual folder', async () => {
      await editor.runAndPick('Arcade: Puzzle This Image', 'far.png');
      const puzzle = new PuzzlePage(await editor.panel('puzzle'));
      await puzzle.panel.waitFor({ phase: 'playing' });
      await puzzle.solveByClicks();
      await puzzle.panel.waitFor({ phase: 'over' });
      await editor.closeTabs();
    });

    step('has the run and both scores after a restart', async () => {
      await editor.restart();
      assert.deepEqual(await positionOf(await editor.goOn('classic')), position);
      await editor.findInSidebar(/far\.png/);
      assert.equal(await editor.summary('classic'), 'Best 1, Small, Wrap, 1 played');
      assert.doesNotMatch(await (await editor.frontDoor()).frame.innerText('.games'), /hand/i);
      await editor.page
        .locator('.sidebar')
        .getByRole('button', { name: 'Open Settings' })
        .waitFor();
      assert.equal(await editor.page.getByRole('button', { name: 'Set Up Camera' }).count(), 0);
    });

    step('has left no error and no warning', async () => {
      assert.equal(await editor.notification(/Arcade/).count(), 0);
      assert.deepEqual(editor.errors(), []);
    });
  });
});
