import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import manifest from '../../../package.json';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { setHidden } from '../../support/hiding';
import type { Panel } from '../../support/panel';
import { until } from '../../support/until';

describe('the camera, on a desktop with several', () => {
  needsData();
  const editor = useEditor({ desktop: true });
  const { camera } = editor;
  const [INFRARED, LID, DESK] = ['Integrated IR Camera: Integrate', 'Lid Camera', '<b>Desk</b>'];
  camera.names = [INFRARED, LID, DESK];

  const shown = (panel: Panel, text) => panel.frame.locator('.card').getByText(text).waitFor();

  async function playWithCamera(game = 'snake') {
    const panel = await editor.play(game);
    await panel.useCamera();
    return panel;
  }

  /** A page that has drawn its game, and then had an answer, has heard all that the host had to say. */
  async function staysOff(panel: Panel, state = 'off') {
    const sound = panel.button('Sound');
    const was = await sound.getAttribute('aria-pressed');
    await sound.click();
    await until(async () => (await sound.getAttribute('aria-pressed')) !== was);
    assert.deepEqual([(await panel.read()).camera, await camera.liveTracks()], [state, 0]);
  }

  afterEach(async () => {
    await setHidden(editor.page, false);
    await editor.closeTabs();
    await camera.waitUntilOff();
    for (const page of editor.context.pages().slice(1)) {
      const server = await editor.cameraServer();
      await page.close();
      await until(async () => !(await server.isListening()));
    }
    await editor.configure({ 'arcade.camera.device': '' });
    Object.assign(camera, { black: [], failure: undefined, needsView: false });
    camera.opened.length = 0;
    await camera.show();
  });

  it('is an ordinary one, and the next when that stays black', async () => {
    camera.black = [LID];
    await camera.pointAt({ x: 0.5, y: 0.3 });
    const panel = await playWithCamera();
    await panel.waitFor(({ pointer }) => pointer);
    assert.deepEqual(camera.opened, [LID, DESK]);
    await camera.show();
    await shown(panel, `so this is “${DESK}”`);
  });

  it('is said to be black when all are, and is changed in one click', async () => {
    camera.black = camera.names;
    const panel = await playWithCamera();
    await until(() => camera.opened.length === 4);
    await shown(panel, 'The picture is black');
    camera.black = [];
    await panel.click(`Switch to “${DESK}”`);
    await until(() => editor.profile.readSetting('arcade.camera.device') === DESK);
    await panel.waitFor({ camera: 'browser' });
    assert.deepEqual(camera.opened, [LID, DESK, INFRARED, LID, DESK]);
  });

  it('is said to be too dark, or the hand too far, in the game itself', async () => {
    const show = (file, place) => camera.show({ file: dataPath(file), left: 0, top: 0, ...place });
    await show('images/photos/hubble_deep_field.jpg', { scale: 0.7 });
    const panel = await playWithCamera('puzzle');
    await panel.button('too dark').waitFor();
    await panel.press('p');
    await shown(panel, 'Too dark');
    await show('hands/photos/pointing_up.png', { left: 280, top: 100, scale: 0.11 });
    await shown(panel, 'too far away');
  });

  it('marks the tile under the finger before the first pinch', async () => {
    await camera.pointAt({ x: 0.5, y: 0.44 });
    const panel = await playWithCamera('puzzle');
    await panel.frame.locator('.aimed-at[data-place="4"]').waitFor();
  });

  it('stays off after Disconnect was pressed while the game was hidden', async () => {
    await playWithCamera();
    const page = await editor.cameraPage();
    const server = await editor.cameraServer();
    await editor.run('File: New Untitled Text File');
    await page.getByRole('button', { name: 'Disconnect' }).click();
    await until(async () => !(await server.isListening()));
    await staysOff(await editor.play('snake'));
    assert.equal(camera.opened.length, 1);
  });

  it('stays off when a setting changes after a failure, which the report then names', async () => {
    camera.failure = 'busy';
    const panel = await editor.play('snake');
    await panel.click('Use camera');
    await panel.alert();
    camera.failure = undefined;
    await editor.configure({ 'arcade.camera.device': DESK });
    await staysOff(panel, 'error');

    await panel.click('Set up the camera');
    const setup = await editor.panelWith('main.setup:has(option[value="auto"])');
    await setup.click('Copy diagnostic report');
    const report = await until(() => editor.page.evaluate(() => navigator.clipboard.readText()));
    assert.ok(report.includes(`\nArcade: ${manifest.version}\n`), report);
    assert.match(report, /^Last error: The camera is busy/m);
    assert.doesNotMatch(report, /State: off|none found/);
    const sources = await setup.frame.getByLabel('Source').locator('option').allInnerTexts();
    assert.deepEqual(sources, ['Automatic', 'ffmpeg', 'Camera page']);
  });

  it('is neither turned on nor chosen by the remote machine', async () => {
    editor.profile.writeRemoteSettings({
      'arcade.camera.startWithGames': true,
      'arcade.camera.source': 'ffmpeg',
      'arcade.camera.ffmpegPath': '/remote/choice',
      'arcade.puzzle.showNumbers': true,
    });
    const panel = await editor.play('puzzle');
    // The one setting that it may make shows that its file has been read.
    await panel.frame.locator('.puzzle.numbered').waitFor();
    const snake = await editor.play('snake');
    await staysOff(snake);
    assert.equal((await snake.useCamera()).camera, 'browser');
  });

  it('goes on when its page is reloaded', async () => {
    await camera.pointAt({ x: 0.5, y: 0.3 });
    const panel = await playWithCamera();
    const page = await editor.cameraPage();
    await page.reload();
    await page.getByText('The camera is on.').waitFor();
    await panel.waitFor(({ camera, pointer }) => camera === 'browser' && pointer);
    assert.deepEqual([camera.opened.length, await camera.liveTracks()], [2, 1]);
  });

  it('says that it waits for its tab in a browser that does, and stays on for the way back', async () => {
    camera.needsView = true;
    await playWithCamera();
    const page = await editor.cameraPage();
    await setHidden(page, true);
    await editor.run('File: New Untitled Text File');
    await camera.waitUntilOff();

    const panel = await editor.play('snake');
    await shown(panel, 'Show the camera page for a moment');
    assert.equal(await page.title(), 'Show this tab – Arcade');
    await setHidden(editor.page, true);
    await setHidden(page, false);
    await page.getByText('The camera is on.').waitFor();
    await setHidden(page, true);
    await setHidden(editor.page, false);
    await panel.waitFor({ camera: 'browser' });
    assert.equal(camera.opened.length, 2);
  });
});
