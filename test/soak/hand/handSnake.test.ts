import assert from 'node:assert/strict';
import { describe } from 'mocha';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import type { Panel } from '../../support/panel';
import { story } from '../../support/story';
import { eatByHand } from '../../players/snakeBots';

const WAYS = [
  { name: 'the camera page, as on the desktop', source: 'browser' },
  { name: 'the panel’s own camera', source: 'panel' },
] as const;

for (const { name, source } of WAYS) {
  describe(`Snake by hand, with another hand resting in view, through ${name}`, () => {
    needsData();
    const editor = useEditor({ desktop: source === 'browser' });
    const { camera } = editor;
    camera.size = { width: 640, height: 480 };
    camera.backdrop = dataPath('hands/photos/resting.png');
    let panel: Panel;
    let score: number;

    const sidebarShowsScore = async () => {
      await editor.findInSidebar(new RegExp(`, Hand, Best ${score}$`));
      assert.equal((await editor.rows()).filter(({ level }) => level === 2).length, 1);
    };

    story('is played from its command to the sidebar', (step) => {
      step('turns the camera on only when asked', async () => {
        panel = await editor.play('snake');
        assert.deepEqual(camera.opened, []);
        assert.equal((await panel.useCamera()).camera, source);
        assert.equal(await camera.liveTracks(), 1);
        assert.ok((await panel.fetchedFiles()).some((file) => file.endsWith('.task')));
      });

      step('is not started by the resting hand, which does not keep the camera on', async () => {
        await panel.frame.locator('.card').getByText('out of reach').waitFor();
        await panel.clock.fastForward(60_000);
        const { phase, pointer } = await panel.waitFor({ camera: 'off' });
        assert.deepEqual([phase, pointer], ['ready', undefined]);
        await camera.waitUntilOff();
        await editor.closeTabs();
        // With no wall to hit, a hand that is late costs the snake only time.
        panel = await editor.deal('snake', 'normal.small.wrap', 3);
        await panel.useCamera();
        await panel.frame.locator('.card').getByText('out of reach').waitFor();
      });

      step('eats 10 apples behind the photo of a hand', async () => {
        await eatByHand(camera, panel, { width: 17, height: 17 }, 10);
        await camera.show();
        ({ score } = await panel.waitFor(({ phase }) => phase === 'paused' || phase === 'over'));
      });

      step('ends every track after Esc', async () => {
        await panel.press('Escape');
        await editor.waitForNoTabs();
        await camera.waitUntilOff();
      });

      step('shows the score in the sidebar, and still does after a restart', async () => {
        await sidebarShowsScore();
        assert.deepEqual(editor.errors(), []);
        await editor.restart();
        await sidebarShowsScore();
      });
    });
  });
}
