import assert from 'node:assert/strict';
import { describe } from 'mocha';
import { useSources } from './sources';
import { accessibilityViolations } from '../../support/accessibility';
import { Panel } from '../../support/panel';
import { story } from '../../support/story';

describe('the sources of frames on a desktop, which refuses panels the camera', () => {
  const { editor, choose, inUse, isFree, ffmpeg } = useSources(true);
  let panel: Panel;

  story('go from the camera page to ffmpeg, and end with the host', (step) => {
    step('hands the camera page from game to game, in one tab', async () => {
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

    step('changes to ffmpeg at once, and plays Snake from a video of a hand', async () => {
      await panel.choose('Walls', 'Wrap');
      const server = await editor.cameraServer();
      // The filmed hand signs, and so pinches. Which button lies under it then is a matter of timing.
      await panel.frame.evaluate(() =>
        addEventListener('click', (event) => event.isTrusted || event.stopPropagation(), true),
      );
      await choose('ffmpeg');
      const { head } = await panel.waitFor({ camera: 'ffmpeg', phase: 'playing' });
      assert.deepEqual([await editor.camera.liveTracks(), await server.isListening()], [0, false]);
      // Left alone it would keep to its row or column.
      await panel.waitFor(
        (now) => now.pointer && now.head!.x !== head!.x && now.head!.y !== head!.y,
      );
    });

    step('keeps the run when ffmpeg crashes, and sees the hand after "Try again"', async () => {
      process.kill(ffmpeg().running()[0]!, 'SIGKILL');
      assert.match(await panel.alert(), /ffmpeg stopped unexpectedly/);
      const { score, head, food } = await panel.waitFor({ phase: 'paused', camera: 'error' });
      await panel.click('Try again');
      await panel.waitFor({ camera: 'ffmpeg', score, head, food });
      await panel.waitFor(({ pointer }) => pointer);
    });

    step('leaves no ffmpeg when the extension host is killed', async () => {
      // Stalled, it never learns from a broken pipe that the host is gone.
      process.kill(ffmpeg().running()[0]!, 'SIGSTOP');
      editor.killExtensionHost();
      await isFree();
    });
  });
});
