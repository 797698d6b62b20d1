import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'mocha';
import { useEditor } from '../support/editor';
import { until } from '../support/until';

/** Works until the test lets it go on. */
const WORK = `const timer = setInterval(() => {
  if (!require('fs').existsSync('go')) return;
  clearInterval(timer);
  debugger;
}, 20);`;

const build = {
  label: 'work',
  type: 'process',
  command: process.execPath,
  args: ['work.js'],
  group: { kind: 'build', isDefault: true },
  presentation: { reveal: 'never' },
  problemMatcher: [],
};
const launch = {
  name: 'work',
  type: 'node',
  request: 'launch',
  program: '${workspaceFolder}/work.js',
  runtimeExecutable: process.execPath,
  internalConsoleOptions: 'neverOpen',
};

describe('playing while waiting', () => {
  const editor = useEditor({
    files: {
      'work.js': WORK,
      '.vscode/tasks.json': JSON.stringify({ version: '2.0.0', tasks: [build] }),
      '.vscode/launch.json': JSON.stringify({ configurations: [launch] }),
    },
  });
  const go = () => join(editor.profile.workspace, 'go');
  const runningTasks = () => editor.page.locator('[id="status.runningTasks"]');
  afterEach(() => rmSync(go(), { force: true }));

  /** A snake on a board that wraps runs for as long as it is left alone. */
  async function playOn() {
    await editor.closeTabs();
    const panel = await editor.play('snake');
    await panel.button('Wrap').click();
    await panel.frame.getByRole('button', { name: 'Wrap', pressed: true }).waitFor();
    await panel.press('ArrowUp');
    await panel.waitFor({ phase: 'playing' });
    return panel;
  }

  async function startBuild() {
    const task = editor.page.locator('.quick-input-list .label-name', { hasText: /^work$/ });
    // The command does nothing until the editor has an extension host to run tasks in.
    await until(async () => {
      await editor.run('Tasks: Run Task');
      return task
        .first()
        .waitFor({ timeout: 4000 })
        .then(
          () => true,
          () => false,
        );
    });
    await editor.pick('work');
    await runningTasks().waitFor();
  }

  it('pauses when the build ends, and says so', async () => {
    await startBuild();
    const panel = await playOn();
    writeFileSync(go(), '');
    await panel.waitFor({ phase: 'paused' });
    await panel.frame.getByText('Your build has ended.', { exact: true }).waitFor();
  });

  it('plays on when the setting is off', async () => {
    await editor.configure({ 'arcade.pauseForWork': false, 'arcade.sound': true });
    await startBuild();
    const panel = await playOn();
    // The two settings arrive together, and this one shows.
    await panel.frame.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
    writeFileSync(go(), '');
    await runningTasks().waitFor({ state: 'hidden' });
    const { head } = await panel.read();
    const later = await panel.waitFor((now) => Math.abs(now.head.y - head.y) >= 3);
    assert.equal(later.phase, 'playing');
    await editor.configure({ 'arcade.pauseForWork': true, 'arcade.sound': false });
    await panel.frame.getByRole('button', { name: 'Sound', pressed: false }).waitFor();
  });

  it('pauses when the keyboard goes elsewhere, and then neither draws nor ticks', async () => {
    const panel = await playOn();
    await editor.showScores();
    await panel.frame.getByText('The game lost the keyboard.', { exact: true }).waitFor();
    const wakeUps = await panel.frame.evaluate(async () => {
      const request = requestAnimationFrame;
      const frames = async (count) => {
        while (count--) await new Promise((next) => request(next));
      };
      await frames(20);
      let calls = 0;
      for (const name of ['requestAnimationFrame', 'setTimeout']) {
        const original = window[name];
        window[name] = (...values) => (calls++, original(...values));
      }
      await frames(30);
      return calls;
    });
    assert.equal(wakeUps, 0);
  });

  it('pauses when the debugger stops, and says so on coming back', async () => {
    await editor.run('Debug: Start Debugging');
    await editor.page.locator('.debug-toolbar').waitFor();
    await playOn();
    writeFileSync(go(), '');
    await editor.page.locator('.debug-top-stack-frame-line').first().waitFor({ state: 'attached' });
    await until(async () => (await editor.tabs()).includes('work.js'));
    const panel = await editor.play('snake');
    await panel.waitFor({ phase: 'paused' });
    await panel.frame
      .getByText('The debugger has stopped in your code.', { exact: true })
      .waitFor();
  });
});
