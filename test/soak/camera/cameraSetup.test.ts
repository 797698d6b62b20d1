import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, describe } from 'mocha';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import type { Panel } from '../../support/panel';
import { story } from '../../support/story';
import { until } from '../../support/until';

describe('Set Up Camera', () => {
  needsData();
  const editor = useEditor();
  const { camera } = editor;
  let panel: Panel;

  const shown = (text) => panel.frame.getByText(text).waitFor();
  const figure = (label) => panel.frame.locator(`dt:text-is("${label}") + dd`).innerText();

  /** The box of a mark on the picture, in fractions of the picture. */
  const boxOf = (selector) =>
    panel.frame.locator(selector).evaluate((mark) => {
      const [box, picture] = [mark, mark.parentElement].map((node) => node.getBoundingClientRect());
      return {
        x: (box.left + box.width / 2 - picture.left) / picture.width,
        y: (box.top + box.height / 2 - picture.top) / picture.height,
        width: box.width / picture.width,
        height: box.height / picture.height,
      };
    });

  const isNear = (expected, tolerance) => (actual) =>
    actual &&
    Object.keys(expected).every((key) => Math.abs(actual[key] - expected[key]) < tolerance);

  async function open() {
    await editor.run('Arcade: Set Up Camera');
    panel = await editor.panelWith('main.setup');
    await panel.button('Use camera').and(panel.frame.locator(':focus')).waitFor();
  }

  async function copiedReport() {
    await editor.page.evaluate(() => navigator.clipboard.writeText(''));
    await panel.click('Copy diagnostic report');
    return until(() => editor.page.evaluate(() => navigator.clipboard.readText()));
  }

  before(async () => {
    camera.names = ['Desk Camera', '<b>Side</b> $(zap) Camera'];
    await open();
  });

  story('is gone through from its first failure to Esc', (step) => {
    step('leaves the camera off until asked, and explains a failure', async () => {
      assert.equal((await panel.read()).camera, 'off');
      assert.deepEqual(camera.opened, []);
      camera.failure = 'busy';
      await panel.press('Enter');
      assert.match(await panel.alert(), /camera is busy/);
      assert.equal((await panel.read()).camera, 'error');
    });

    step('tries again, and shows the source, the rate and the hand', async () => {
      camera.failure = undefined;
      await panel.click('Try again');
      await panel.waitFor({ camera: 'panel' });
      await shown('No hand in view');
      await camera.pointAt({ x: 0.3, y: 0.3 });
      await until(() => boxOf('.fingertip'), isNear({ x: 0.3, y: 0.3 }, 0.03));
      assert.equal(await figure('Source in use'), 'Game panel');
      assert.equal(await figure('Gesture'), 'Open or pointing');
      await until(
        () => figure('Frames a second'),
        (rate) => Number(rate) > 0,
      );
    });

    step('advises on a hand at the edge and on the dark, and knows a fist', async () => {
      await camera.pointAt({ x: 0.3, y: 0.7 });
      await shown('at the edge');
      const photo = (file, scale) => camera.show({ file: dataPath(file), left: 0, top: 0, scale });
      await photo('images/photos/hubble_deep_field.jpg', 0.7);
      await shown('Too dark');
      await photo('hands/photos/fist.png', 0.5);
      await until(
        () => figure('Gesture'),
        (gesture) => gesture === 'Fist',
      );
    });

    step('switches to another camera, whose name stays text', async () => {
      await panel.frame
        .getByLabel('Camera', { exact: true })
        .selectOption({ label: camera.names[1] });
      await until(() => camera.opened.at(-1) === camera.names[1]);
      await panel.waitFor({ camera: 'panel' });
      assert.equal(await camera.liveTracks(), 1);
    });

    step('copies a report of what it measures', async () => {
      await until(
        () => figure('Gesture'),
        (gesture) => gesture === 'Fist',
      );
      const report = await copiedReport();
      for (const line of [/^Source: panel$/m, /^Frame size: 640x360$/m, /^Brightness: \d+%$/m]) {
        assert.match(report, line);
      }
      assert.doesNotMatch(report, /data:|blob:|\S{100}/);
    });

    step('measures a reach that a game then uses', async () => {
      const circled = { x: 0.35, y: 0.3, width: 0.4, height: 0.36 };
      await panel.click('Calibrate');
      const startedAt = Date.now();
      let angle = 0;
      await until(async () => {
        // A turn in two seconds however slowly this loop runs, but no jump that would lose the hand.
        angle = Math.min(angle + 0.5, (Math.PI * (Date.now() - startedAt)) / 1000);
        await camera.pointAt({
          x: circled.x + (Math.cos(angle) * circled.width) / 2,
          y: circled.y + (Math.sin(angle) * circled.height) / 2,
        });
        return panel.button('Calibrate').isVisible();
      });
      await shown('Saved.');
      const reach = await boxOf('.reach');
      assert.ok(isNear(circled, 0.08)(reach), JSON.stringify(reach));

      // In the default reach, this point would be at 400,220.
      await camera.pointAt(reach);
      await panel.click('Snake (Trail)');
      const trail = await editor.panel('trail');
      await trail.waitFor(({ pointer }) => isNear({ x: 640, y: 360 }, 60)(pointer));
      assert.equal(await camera.liveTracks(), 1);
      await editor.closeTabs();
    });

    step('remembers the reach until it is reset', async () => {
      await open();
      await panel.click('Reset');
      await until(() => panel.button('Reset').isDisabled());
      assert.match(await copiedReport(), /^Reach: 0.10, 0.08, 0.90, 0.80$/m);
    });

    step('keeps the home folder out of the report of a failed source', async () => {
      await editor.configure({
        'arcade.camera.ffmpegPath': join(editor.profile.home, 'no such folder', 'ffmpeg'),
      });
      await until(copiedReport, (report) => report.includes('ffmpegPath: (set)'));
      const source = panel.frame.getByLabel('Source');
      await source.selectOption('ffmpeg');
      await until(copiedReport, (report) => report.includes('camera.source: ffmpeg'));
      await panel.click('Use camera');
      assert.match(await panel.alert(), /no such folder/);
      const report = await copiedReport();
      assert.match(report, /^Source ffmpeg: .*…\/ffmpeg/m);
      assert.ok(!report.includes(editor.profile.home), report);
      await source.selectOption('panel');
      await until(copiedReport, (report) => report.includes('camera.source: panel'));
      await panel.click('Try again');
      await panel.waitFor({ camera: 'panel' });
    });

    step('turns the camera off after a minute with no hand, and says so', async () => {
      await camera.show();
      await shown('No hand in view');
      await panel.clock.fastForward(60_000);
      await shown('went off after a minute');
      assert.equal(await camera.liveTracks(), 0);
      await panel.useCamera();
    });

    step('saves the choice to start with games, and frees the camera on Esc', async () => {
      await panel.frame.getByLabel('with every game').check();
      await until(() => editor.profile.readSetting('arcade.camera.startWithGames'));
      await panel.press('Escape');
      await editor.waitForNoTabs();
      await camera.waitUntilOff();
      assert.deepEqual(editor.errors(), []);
    });
  });
});
