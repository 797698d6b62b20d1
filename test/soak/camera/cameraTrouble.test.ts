import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { before, describe } from 'mocha';
import { needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { Hand } from '../../support/hand';
import type { Facts, Panel } from '../../support/panel';
import { story } from '../../support/story';
import { until } from '../../support/until';
import { eatByHand, REST } from '../../players/snakeBots';

const BOARD = { width: 17, height: 17 };

describe('trouble with the camera in the middle of a run', () => {
  needsData();
  const editor = useEditor({ desktop: true, settings: { 'arcade.hand.model': 'lite' } });
  const { camera } = editor;
  let panel: Panel;
  let run: Facts;

  const tryAgain = () => panel.click('Try again');

  async function isExplained(message: RegExp): Promise<Facts> {
    await until(
      () => panel.alert(),
      (text) => message.test(text),
    );
    await panel.button('Try again').waitFor();
    await panel.button('Play with the keyboard').waitFor();
    await camera.waitUntilOff();
    return panel.waitFor({ phase: 'paused', camera: 'error' });
  }

  async function keepsTheRun(message: RegExp): Promise<void> {
    const { score, head, food } = await isExplained(message);
    assert.deepEqual([score, head, food], [run.score, run.head, run.food]);
  }

  before('score a point', async () => {
    panel = await editor.play('snake');
    // With no walls and no body to speak of, this run cannot end.
    await panel.choose('Board', 'Small');
    await panel.choose('Walls', 'Wrap');
    await panel.useCamera();
    await eatByHand(camera, panel, BOARD, 1);
    await panel.waitFor({ phase: 'playing' });
  });

  story('is explained each time, and loses nothing', (step) => {
    step('pauses when the camera is unplugged', async () => {
      await camera.unplug();
      await camera.show();
      run = await isExplained(/“Virtual Camera” was disconnected. Connect it/);
      assert.ok(run.score >= 1);
    });

    for (const [failure, message] of [
      ['missing', /No camera was found. Connect one/],
      ['busy', /busy. Close the other program/],
      ['refused', /refused. Allow it/],
    ] as const) {
      step(`explains a camera that is ${failure}`, async () => {
        camera.failure = failure;
        await tryAgain();
        await keepsTheRun(message);
      });
    }

    step('says that the question got no answer, and tries again on Enter', async () => {
      camera.failure = 'unanswered';
      await panel.command('Enter');
      await keepsTheRun(/got no answer/);
    });

    step('explains a model that fails to load', async () => {
      camera.failure = undefined;
      const model = editor.profile.installedFile('dist/hand/full.task');
      const whole = readFileSync(model);
      writeFileSync(model, whole.subarray(0, 1000));
      try {
        await editor.configure({ 'arcade.hand.model': 'full' });
        await tryAgain();
        await keepsTheRun(/model could not be loaded.*reinstall/);
      } finally {
        writeFileSync(model, whole);
      }
    });

    step(
      'goes on by hand after "Try again", and pauses when the camera page is closed',
      async () => {
        await tryAgain();
        await panel.waitFor({ camera: 'browser' });
        await new Hand(camera, panel, BOARD).moveTo(REST);
        await panel.waitFor({ phase: 'playing' });
        await (await editor.cameraPage()).close();
        await camera.show();
        assert.ok((await isExplained(/camera page was closed. Try again/)).score >= run.score);
      },
    );

    step('goes on with the keyboard', async () => {
      const { score } = await panel.read();
      await panel.click('Play with the keyboard');
      assert.ok((await panel.waitFor({ phase: 'playing', camera: 'off' })).score >= score);
      await panel.press('Space');
    });

    step(
      'ends the tracks when the panel is hidden or closed, and closes the port with the page',
      async () => {
        await panel.useCamera();
        const server = await editor.cameraServer();
        await editor.run('File: New Untitled Text File');
        await camera.waitUntilOff();
        assert.ok(await server.isListening());

        await (await editor.play('snake')).waitFor({ camera: 'browser' });
        assert.equal(await camera.liveTracks(), 1);
        await editor.closeTabs();
        await camera.waitUntilOff();
        await (await editor.cameraPage()).close();
        await until(async () => !(await server.isListening()));
      },
    );

    step('does not disturb play by keys when the models fail to load beforehand', async () => {
      writeFileSync(editor.profile.installedFile('dist/hand/full.task'), 'damaged');
      const ended: unknown[] = [];
      editor.page.on('worker', (worker) => worker.on('close', () => ended.push(worker)));
      panel = await editor.deal('snake', 'normal.small.wrap', 3);
      await until(() => ended.length > 0);
      await panel.press('ArrowUp');
      await panel.waitFor({ phase: 'playing', camera: 'off' });
    });
  });
});
