import assert from 'node:assert/strict';
import { describe } from 'mocha';
import { REST } from '../../players/snakeBots';
import { needsData } from '../../support/data';
import { Hand } from '../../support/hand';
import { story } from '../../support/story';
import { until } from '../../support/until';
import { TOGGLE_KEY, useWorkplace } from '../../support/workplace';

describe('Snake by hand on a desktop with no ffmpeg', () => {
  needsData();
  const { editor, typeCommand, finish, reports, backToWork } = useWorkplace({ desktop: true });
  const { camera } = editor;
  const tabs = new Set();

  story('is played over three waits with one camera tab', (step) => {
    for (const wait of [1, 2, 3]) {
      step(`has the camera on for wait ${wait}, and off after it`, async () => {
        await typeCommand(`node work.js go-${wait}`, `go-${wait}`);
        if (wait === 1) await editor.deal('snake', 'normal.small.wrap', 3);
        else await editor.page.keyboard.press(TOGGLE_KEY);
        const panel = await editor.panel('snake');
        await panel.button('Use camera').waitFor();
        assert.equal(camera.opened.length, wait - 1);

        await (wait === 1 ? panel.click('Use camera') : panel.command('Space'));
        await panel.waitFor({ camera: 'browser', phase: wait === 1 ? 'ready' : 'paused' });
        if (wait > 1) await panel.frame.locator('.card').getByText('Raise one to go on').waitFor();
        await new Hand(camera, panel, { width: 17, height: 17 }).moveTo(REST);
        await panel.waitFor({ phase: 'playing' });
        for (const page of editor.context.pages()) if (page !== editor.page) tabs.add(page);

        finish(`go-${wait}`);
        await reports(panel);
        await camera.show();
        await backToWork(panel, '.xterm');
        await camera.waitUntilOff();
        const page = await editor.cameraPage();
        await page.getByText('The camera is off until you turn it on').waitFor();
        assert.deepEqual([tabs.size, await page.title()], [1, 'Camera off – Arcade']);
      });
    }

    step('closes its port with the tab', async () => {
      const server = await editor.cameraServer();
      await (await editor.cameraPage()).close();
      await until(async () => !(await server.isListening()));
      assert.deepEqual(editor.errors(), []);
    });
  });
});
