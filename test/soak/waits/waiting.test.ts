import assert from 'node:assert/strict';
import { existsSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execSync } from 'node:child_process';
import { afterEach, describe, it } from 'mocha';
import { followKeyboard } from '../../support/keyboardTrail';
import { installSideExtension } from '../../support/sideExtension';
import { until } from '../../support/until';
import { useWorkplace } from '../../support/workplace';

const task = (label, args, rest = {}) => ({
  label,
  type: 'process',
  command: process.execPath,
  args: ['work.js', ...args],
  problemMatcher: [],
  ...rest,
});
const tasks = [
  task('tests', ['go', '3'], { group: 'test', type: 'shell' }),
  task('first', ['go']),
  task('second', ['go2']),
  task('watch', ['go'], { isBackground: true }),
  { label: 'together', dependsOn: ['first', 'second'], problemMatcher: [] },
  { label: 'both', dependsOn: ['first', 'second'], dependsOrder: 'sequence', problemMatcher: [] },
];
const launch = {
  name: 'work',
  type: 'node',
  request: 'launch',
  program: '${workspaceFolder}/work.js',
  runtimeExecutable: process.execPath,
  internalConsoleOptions: 'neverOpen',
};

describe('playing while waiting', () => {
  const {
    editor,
    inWorkspace,
    began,
    typeCommand,
    finish,
    playOn,
    playsOn,
    reports,
    waitLine,
    backToWork,
  } = useWorkplace({
    files: {
      'cells.waiting': 'go,go2',
      '.vscode/tasks.json': JSON.stringify({ version: '2.0.0', tasks }),
      '.vscode/launch.json': JSON.stringify({ configurations: [launch] }),
    },
    prepare: ({ extensions }) =>
      installSideExtension(extensions, join(__dirname, 'notebookKernel.ts'), {
        name: 'kernel',
        activationEvents: ['onNotebook:waiting'],
        contributes: {
          notebooks: [
            {
              type: 'waiting',
              displayName: 'Waiting',
              selector: [{ filenamePattern: '*.waiting' }],
            },
          ],
        },
      }),
  });
  const activeTerminal = () => editor.page.evaluate(() => document.activeElement.ariaLabel);
  afterEach(() => editor.closeTabs());

  async function startTask(label) {
    await editor.runAndPick('Tasks: Run Task', label);
    await began();
  }

  it('stops for a command that began before any game did, and goes back to its terminal', async () => {
    await typeCommand('node work.js go 1');
    const panel = await playOn();
    await waitLine(panel, /0:(0[4-9]|[1-5]\d)$/);
    finish();
    assert.match(
      `${await reports(panel)}`,
      /^node work\.js go 1\s+Failed after \d+:\d\d, with exit code 1\.$/,
    );
    assert.equal((await panel.read()).phase, 'paused');
    await backToWork(panel, '.xterm');
  });

  it('counts a command’s time, and plays on through a quick one', async () => {
    await editor.play('racer');
    await editor.closeTabs();
    // The shell reads the second line once the first has ended.
    await typeCommand('node work.js');
    await editor.page.keyboard.type('ls; touch listed\n');
    const panel = await playOn();
    await waitLine(panel, /^node work\.js · 0:(0[4-9]|[1-5]\d)$/);
    finish();
    await until(() => existsSync(inWorkspace('listed')));
    await waitLine(panel, /^$/);
    // The editor drops an exit code if it hears of the next command's start in the same tick.
    assert.match(`${await reports(panel)}`, /^node work\.js\s+(Succeeded|Ended) after \d+:\d\d\.$/);
  });

  it('stops for a task that is no build, and tells of it once', async () => {
    await startTask('tests');
    const panel = await playOn();
    await waitLine(panel, /^tests · \d+:\d\d\+?$/);
    finish();
    await editor.page.locator('[id="status.runningTasks"]').waitFor({ state: 'hidden' });
    assert.match(`${await reports(panel)}`, /^tests\s+Failed after .*exit code 3\.$/);
    await backToWork(panel, '.xterm');
    assert.match(await activeTerminal(), /tests/);
  });

  it('stops for a compound task at its end', async () => {
    await startTask('both');
    const panel = await playOn();
    finish();
    await began('go2');
    await playsOn(panel);
    finish('go2');
    assert.match(`${await reports(panel)}`, /^both\s+Succeeded after [^,]*$/);
  });

  it('no longer counts a task whose terminal was killed', async () => {
    for (const label of ['tests', 'both']) {
      const panel = await playOn();
      await startTask(label);
      await waitLine(panel, /\d:\d\d/);
      await editor.run('Terminal: Kill the Active Terminal Instance');
      await waitLine(panel, /^$/);
      rmSync(inWorkspace('began-go'));
    }
  });

  it('plays on when a background task ends', async () => {
    await startTask('watch');
    const panel = await playOn();
    finish();
    await editor.page.locator('[id="status.runningTasks"]').waitFor({ state: 'hidden' });
    await playsOn(panel);
  });

  it('plays on when the setting is off', async () => {
    await editor.configure({ 'arcade.pauseForWork': false, 'arcade.sound': true });
    await startTask('tests');
    const panel = await playOn();
    // The two settings arrive together, and this one shows.
    await panel.frame.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
    await waitLine(panel, /^$/);
    finish();
    await editor.page.locator('[id="status.runningTasks"]').waitFor({ state: 'hidden' });
    await playsOn(panel);
    await editor.configure({ 'arcade.pauseForWork': true, 'arcade.sound': false });
    await panel.frame.getByRole('button', { name: 'Sound', pressed: false }).waitFor();
  });

  it('stops after a notebook’s last cell, and goes back to it', async () => {
    await editor.openFile('cells.waiting');
    await editor.page.locator('.notebookOverlay .cell-editor-container').first().waitFor();
    await editor.run('Notebook: Run All');
    const panel = await playOn();
    finish();
    await waitLine(panel, /^cells\.waiting · 0:(0[4-9]|[1-5]\d)$/);
    await playsOn(panel, 2);
    finish('go2');
    assert.match(`${await reports(panel)}`, /^cells\.waiting\s+Succeeded after [^,]*$/);
    const trail = await followKeyboard(editor);
    await backToWork(panel, '.notebookOverlay');
    assert.deepEqual(await trail(), ['notebook']);
    await editor.page
      .locator('.notebookOverlay .monaco-list-row.focused', { hasText: 'go2' })
      .waitFor();
  });

  it('stops for a new line in the signal file, and for a touch, but not for what it held', async () => {
    const file = join(editor.profile.userData, 'it’s [a] signal');
    writeFileSync(file, 'Old news\n');
    await editor.configure({ 'arcade.signalFile': file, 'arcade.sound': true });
    const first = await editor.play('racer');
    await first.frame.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
    await editor.closeTabs();
    await editor.configure({ 'arcade.sound': false });
    await editor.runAndPick("Arcade: Copy the Line for a Tool's Hook", /a line for a shell/);
    const hook = await until(
      () => editor.page.evaluate(() => navigator.clipboard.readText()),
      (line) => line.includes(file),
    );
    await editor.run('Notifications: Clear All Notifications');
    const panel = await playOn();
    await playsOn(panel);
    const changes = [
      [() => execSync(hook), /^Done\s+A tool/],
      [() => (rmSync(file), writeFileSync(file, 'one\r\n<b>two</b>\r\n')), /^<b>two<\/b>\s+A tool/],
      [() => utimesSync(file, 1, 1), /^<b>two/],
      [() => writeFileSync(file, Buffer.alloc(50_000_000)), /^A tool has signalled\.$/],
    ];
    for (const [change, report] of changes) {
      change();
      await until(
        () => reports(panel),
        (texts) => report.test(`${texts}`),
      );
      await panel.readCard();
      await panel.press('p');
      await panel.waitFor({ phase: 'playing' });
    }
  });

  it('says that a signal path cannot be watched', async () => {
    await editor.configure({ 'arcade.signalFile': inWorkspace('notes.txt/signal') });
    await editor.play('racer');
    await editor.notification(/cannot watch the signal file.*arcade\.signalFile/).waitFor();
    await editor.configure({ 'arcade.signalFile': '' });
    await editor.run('Notifications: Clear All Notifications');
  });

  it('pauses when the keyboard goes elsewhere, and then neither draws nor ticks', async () => {
    const panel = await playOn();
    await editor.showScores();
    await panel.frame.getByText('The game lost the keyboard.', { exact: true }).waitFor();
    await panel.frame.locator('.card:not([aria-disabled])').waitFor();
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

  it('stops with the debugger, says so on coming back, and goes back to the frame', async () => {
    await editor.run('Debug: Start Debugging');
    await began();
    await playOn();
    finish();
    await editor.page.locator('.debug-top-stack-frame-line').first().waitFor({ state: 'attached' });
    await until(async () => (await editor.tabs()).includes('work.js'));
    const panel = await editor.goOn('snake');
    assert.match(`${await reports(panel)}`, /^work\s+The debugger stopped after/);
    const trail = await followKeyboard(editor);
    await backToWork(panel, '.monaco-editor[data-uri$="work.js"]');
    assert.deepEqual(await trail(), ['work.js']);
    await editor.run('Debug: Stop');
    await editor.page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
  });

  it('says once that a shell has no integration', async () => {
    const integration = 'terminal.integrated.shellIntegration.enabled';
    await editor.configure({ [integration]: false, 'arcade.sound': true });
    const first = await editor.play('racer');
    await first.frame.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
    await editor.closeTabs();
    await editor.run('Terminal: Kill All Terminals');
    await editor.page.locator('.terminal-wrapper').first().waitFor({ state: 'detached' });
    await editor.run('Terminal: Create New Terminal');
    const rows = editor.page.locator('.terminal-wrapper.active .xterm-rows');
    await rows.getByText(/[#$]/).first().waitFor();
    await editor.page.keyboard.type('echo $((6 * 7))\n');
    await rows.getByText('42').waitFor();
    await editor.play('racer');
    await editor.notification('no shell integration').waitFor();
    await editor.run('Notifications: Clear All Notifications');
    await editor.play('trail');
    assert.equal(await editor.notification('no shell integration').count(), 0);
    await editor.configure({ [integration]: true, 'arcade.sound': false });
  });
});
