import assert from 'node:assert/strict';
import { after, before, describe, it } from 'mocha';
import { CAMERA_SOURCES, type CameraSource } from '../../src/common/settings';
import { accessibilityViolations } from '../support/accessibility';
import { dataPath, needsData } from '../support/data';
import { useEditor } from '../support/editor';
import { countFrames } from '../support/frames';
import { Panel } from '../support/panel';
import { until } from '../support/until';
import { FakeFfmpeg, realFfmpeg } from '../unit/camera/fakeFfmpeg';

const ROUNDS = { panel: 24, ffmpeg: 22, browser: 4 };

describe('the sources of frames', () => {
  needsData();
  let ffmpeg: FakeFfmpeg;
  before(() => {
    ffmpeg = new FakeFfmpeg();
    ffmpeg.behave(
      realFfmpeg('mp4 -re -stream_loop -1', dataPath('hands/video/asl_hand.25fps.mp4')),
    );
  });
  after(() => ffmpeg?.remove());

  function useSources(desktop: boolean) {
    const editor = useEditor({ desktop, settings: { 'arcade.hand.model': 'lite' } });
    const choose = (source: CameraSource) => editor.configure({ 'arcade.camera.source': source });
    // Settings change one at a time, so the program is named before it is ever chosen.
    before(() => editor.configure({ 'arcade.camera.ffmpegPath': ffmpeg.path }));
    const inUse = async () => (await editor.camera.liveTracks()) + ffmpeg.running().length;
    const isFree = () => until(inUse, (count) => count === 0);

    return { editor, choose, inUse, isFree };
  }

  describe('on a desktop, which refuses panels the camera', () => {
    const { editor, choose, inUse, isFree } = useSources(true);
    let panel: Panel;

    it('hands the camera page from game to game, in one tab', async () => {
      panel = await editor.play('trail');
      assert.equal((await panel.useCamera()).camera, 'browser');
      await panel.frame.getByText('pass through the remote host').first().waitFor();
      const page = await editor.cameraPage();
      await page.getByText('The camera is on.').waitFor();
      assert.deepEqual(await accessibilityViolations(new Panel(page.mainFrame())), []);

      panel = await editor.play('snake');
      await panel.waitFor({ camera: 'browser' });
      assert.equal(await inUse(), 1);
      assert.equal(await editor.cameraPage(), page);
    });

    it('changes to ffmpeg at once, and plays Snake from a video of a hand', async () => {
      await panel.button('Wrap').click();
      const server = await editor.cameraServer();
      await choose('ffmpeg');
      const { head } = await panel.waitFor({ camera: 'ffmpeg', phase: 'playing' });
      assert.deepEqual([await editor.camera.liveTracks(), await server.isListening()], [0, false]);
      // Left alone it would keep to its row or column.
      await panel.waitFor(
        (now) => now.pointer && now.head!.x !== head!.x && now.head!.y !== head!.y,
      );
    });

    it('keeps the run when ffmpeg crashes, and sees the hand after "Try again"', async () => {
      process.kill(ffmpeg.running()[0]!, 'SIGKILL');
      assert.match(await panel.alert(), /ffmpeg stopped unexpectedly/);
      const { score, head, food } = await panel.waitFor({ phase: 'paused', camera: 'error' });
      await panel.button('Try again').click();
      await panel.waitFor({ camera: 'ffmpeg', score, head, food });
      await panel.waitFor(({ pointer }) => pointer);
    });

    it('leaves no ffmpeg when the extension host is killed', async () => {
      // Stalled, it never learns from a broken pipe that the host is gone.
      process.kill(ffmpeg.running()[0]!, 'SIGSTOP');
      editor.killExtensionHost();
      await isFree();
    });
  });

  describe('in an editor that allows all three', () => {
    const { editor, choose, inUse, isFree } = useSources(false);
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
      await (await editor.play('snake')).waitFor({ camera: 'panel' });
      assert.deepEqual([(await first.read()).camera, await inUse()], ['off', 1]);
      await editor.closeTabs();
    });

    it('leaves nothing behind after 50 rounds of on and off', async function () {
      this.timeout(300_000);
      const panel = await editor.play('snake');
      const openings = () => editor.camera.opened.length + ffmpeg.recorded('pids').length / 3;
      for (const source of CAMERA_SOURCES) {
        await choose(source);
        await panel.button('Use camera').click();
        await panel.waitFor({ camera: source });
        const server = source === 'browser' ? await editor.cameraServer() : undefined;
        await off(panel);
        // The others end as soon as the camera opens, while the model is still loading.
        for (let round = 2; round <= ROUNDS[source]; round += 1) {
          const before = openings();
          await panel.button('Use camera').click();
          await until(openings, (count) => count > before + 0.9);
          assert.ok((await inUse()) <= 1);
          await off(panel);
        }
        await panel.waitFor({ camera: 'off' });
        await isFree();
        if (server) await until(async () => !(await server.isListening()));
      }
      await until(modelWorkers, (count) => count === 0);
      await until(() => editor.context.pages().length === 1);
      const { all, unclosed } = await countFrames(panel);
      assert.ok(all > 0 && unclosed === 0, `${unclosed} of ${all} frames were left open`);
      assert.deepEqual(editor.errors(), []);
    });

    it('leaves no track or port of the camera page when the extension host is killed', async () => {
      const panel = await editor.panel('snake');
      assert.equal((await panel.useCamera()).camera, 'browser');
      const server = await editor.cameraServer();
      editor.killExtensionHost();
      await isFree();
      assert.equal(await server.isListening(), false);
    });

    it('leaves no track or worker of the panel when the extension host is killed', async () => {
      await choose('panel');
      await editor.page.reload();
      await editor.waitUntilLoaded();
      const panel = await editor.play('snake');
      assert.equal((await panel.useCamera()).camera, 'panel');
      assert.equal(await modelWorkers(), 1);
      editor.killExtensionHost();
      await isFree();
      await until(modelWorkers, (count) => count === 0);
    });
  });
});
