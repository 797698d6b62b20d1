import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { CAMERA_SOURCES } from '../../../src/common/settings';
import { useSources } from './sources';
import { countFrames } from '../../support/frames';
import type { Panel } from '../../support/panel';
import { until } from '../../support/until';

const ROUNDS = { panel: 24, ffmpeg: 22, browser: 4 };

describe('the sources of frames in an editor that allows all three', () => {
  const { editor, choose, inUse, isFree, ffmpeg } = useSources(false);
  /** The editor starts workers of its own, which lack MediaPipe's global. */
  const modelWorkers = async () => {
    const asked = editor.page
      .workers()
      .map((worker) => worker.evaluate(() => 'ModuleFactory' in self).catch(() => false));
    return (await Promise.all(asked)).filter(Boolean).length;
  };
  const off = (panel: Panel) => panel.frame.getByTitle('Turn the camera off').click();

  it('takes the camera from a game that is still in view', async () => {
    const first = await editor.play('trail');
    await first.useCamera();
    await editor.run('View: New Editor Group to the Right');
    await editor.run('Arcade: Set Up Camera');
    await (await editor.panelWith('main.setup')).waitFor({ camera: 'panel' });
    assert.deepEqual([(await first.read()).camera, await inUse()], ['off', 1]);
    await editor.closeTabs();
  });

  it('leaves nothing behind but one worker and one tab after 50 rounds of on and off', async () => {
    const panel = await editor.play('snake');
    const openings = () => editor.camera.opened.length + ffmpeg().recorded('pids').length / 3;
    for (const source of CAMERA_SOURCES) {
      await choose(source);
      await panel.click('Use camera');
      await panel.waitFor({ camera: source });
      await off(panel);
      // The others end as soon as the camera opens, while the model is still loading.
      for (let round = 2; round <= ROUNDS[source]; round += 1) {
        const before = openings();
        await panel.click('Use camera');
        await until(openings, (count) => count > before + 0.9);
        assert.ok((await inUse()) <= 1);
        await off(panel);
      }
      await panel.waitFor({ camera: 'off' });
      await isFree();
    }
    assert.deepEqual([await modelWorkers(), editor.context.pages().length], [1, 2]);
    const { all, unclosed } = await countFrames(panel);
    assert.ok(all > 0 && unclosed === 0, `${unclosed} of ${all} frames were left open`);
    await editor.closeTabs();
    await until(modelWorkers, (count) => count === 0);
    assert.deepEqual(editor.errors(), []);
  });

  it('leaves no track or port of the camera page when the extension host is killed', async () => {
    await choose('browser');
    const panel = await editor.play('snake');
    assert.equal((await panel.useCamera()).camera, 'browser');
    const server = await editor.cameraServer();
    editor.killExtensionHost();
    await isFree();
    assert.equal(await server.isListening(), false);
  });

  it('leaves no track of the panel when the extension host is killed', async () => {
    await choose('panel');
    await editor.page.reload();
    await editor.waitUntilLoaded();
    const panel = await editor.play('snake');
    assert.equal((await panel.useCamera()).camera, 'panel');
    editor.killExtensionHost();
    await isFree();
  });
});
