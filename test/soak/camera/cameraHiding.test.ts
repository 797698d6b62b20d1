import assert from 'node:assert/strict';
import { after, before, describe, it } from 'mocha';
import { CAMERA_SOURCES } from '../../../src/common/settings';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { setHidden } from '../../support/hiding';
import { until } from '../../support/until';
import { FakeFfmpeg, realFfmpeg } from '../../unit/camera/fakeFfmpeg';

describe('a game by hand that goes out of sight', () => {
  needsData();
  const editor = useEditor({ settings: { 'arcade.camera.source': 'panel' } });
  const photo = dataPath('hands/photos/resting_and_raised.png');
  let ffmpeg: FakeFfmpeg;

  const inUse = async () => (await editor.camera.liveTracks()) + ffmpeg.running().length;
  const commands =
    (...titles: string[]) =>
    async () => {
      for (const title of titles) await editor.run(title);
    };
  const WAYS = {
    'under the maximized panel': [
      commands('View: Toggle Maximized Panel'),
      commands('View: Toggle Panel Visibility'),
    ],
    'under the maximized secondary side bar': [
      commands('View: Maximize Secondary Side Bar'),
      commands('View: Restore Secondary Side Bar'),
    ],
    'under another, maximized group': [
      commands('View: Focus First Editor Group', 'View: Toggle Maximize Editor Group'),
      commands('View: Toggle Maximize Editor Group', 'View: Focus Last Editor Group'),
    ],
    'behind another tab': [
      commands('File: New Untitled Text File'),
      commands('View: Close Editor'),
    ],
    'in a hidden window': [() => setHidden(editor.page, true), () => setHidden(editor.page, false)],
  };

  before(async () => {
    ffmpeg = new FakeFfmpeg();
    ffmpeg.behave(realFfmpeg('image2 -re -loop 1 -framerate 15', photo));
    editor.camera.size = { width: 640, height: 480 };
    await editor.camera.show({ file: photo, left: 0, top: 0, scale: 1 });
    await editor.configure({ 'arcade.camera.ffmpegPath': ffmpeg.path });
    await commands('File: New Untitled Text File', 'View: New Editor Group to the Right')();
    const panel = await editor.play('snake');
    await panel.choose('Walls', 'Wrap');
    await panel.useCamera();
    await panel.waitFor({ phase: 'playing' });
  });
  after(() => ffmpeg?.remove());

  /** Circling a still finger, a snake with no walls to hit plays on for as long as it is let. */
  async function playOn(source) {
    const panel = await editor.panel('snake');
    await panel.waitFor(({ camera, pointer }) => camera === source && pointer);
    if (await panel.button('Resume').isVisible()) await panel.click('Resume');
    await panel.waitFor({ phase: 'playing' });
    return panel;
  }

  for (const source of CAMERA_SOURCES) {
    for (const [way, [hide, show]] of Object.entries(WAYS)) {
      it(`pauses ${way}, with the camera (${source}) off until it is back`, async () => {
        await editor.configure({ 'arcade.camera.source': source });
        const playing = await playOn(source);
        await until(inUse, (count) => count === 1);
        await hide!();
        await until(inUse, (count) => count === 0);
        if (!playing.frame.isDetached()) await playing.waitFor({ phase: 'paused', camera: 'off' });

        await show!();
        const back = await editor.panel('snake');
        await back.waitFor(({ camera, pointer }) => camera === source && pointer);
        await back.frame.getByText('The game waited while you were away.').first().waitFor();
        assert.equal((await back.read()).phase, 'paused');
      });
    }
  }
});
