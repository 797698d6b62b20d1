import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'mocha';
import { installSideExtension } from '../../support/sideExtension';
import { until } from '../../support/until';
import { TOGGLE_KEY, useWorkplace } from '../../support/workplace';

describe('the news of a terminal', () => {
  const workplace = useWorkplace({
    prepare: ({ extensions }) =>
      installSideExtension(extensions, join(__dirname, 'hiddenTerminal.ts'), {
        name: 'hidden',
        contributes: { commands: [{ command: 'hidden.work', title: 'Work Hidden' }] },
      }),
  });
  const { editor, inWorkspace, typeCommand, finish, playOn, playsOn, reports, waitLine } =
    workplace;
  const statusItem = () => editor.page.locator('.statusbar-item[id="arcade.arcade.wait"]');
  const invitation = (hasText = /\d:\d\d/) => statusItem().filter({ hasText }).waitFor();
  const longEnough = (panel) => waitLine(panel, / · 0:(0[4-9]|[1-5]\d)/);
  afterEach(async () => {
    await editor.closeTabs();
    await workplace.killTerminals();
  });

  it('is announced in the status bar, by the program alone, before any game has loaded', async () => {
    await typeCommand('TOKEN=secret node work.js go');
    await invitation(/^node 0:0[5-9] · Play a game$/);
    assert.doesNotMatch(await statusItem().evaluate(({ outerHTML }) => outerHTML), /secret|work\./);
    assert.deepEqual(await editor.tabs(), []);
    await statusItem().click();
    await editor.panel('snake');
    await statusItem().waitFor({ state: 'hidden' });
    const panel = await playOn();
    await playsOn(panel);
    await editor.putAway(panel);
    await invitation(/ · Continue Snake$/);
    await editor.configure({ 'arcade.statusBar': false });
    await statusItem().waitFor({ state: 'hidden' });
    await editor.configure({ 'arcade.statusBar': true });
    await invitation();
    finish();
    await statusItem().waitFor({ state: 'hidden' });
    await playsOn(await playOn());
  });

  it('is told to a game that is still opening', async () => {
    await typeCommand('node work.js');
    await invitation();
    await editor.page.keyboard.press(TOGGLE_KEY);
    finish();
    assert.match(`${await reports(await editor.panel('snake'))}`, /Succeeded/);
  });

  it('waits for a game that is behind another tab', async () => {
    await typeCommand('node work.js');
    await playOn();
    await editor.run('File: New Untitled Text File');
    await invitation();
    finish();
    await statusItem().waitFor({ state: 'hidden' });
    await editor.page.keyboard.press(TOGGLE_KEY);
    assert.match(`${await reports(await editor.panel('snake'))}`, /Succeeded/);
  });

  async function reloadDuring(line) {
    await typeCommand(line);
    // The editor does not bring back a terminal that is under half a second old.
    await longEnough(await playOn());
    await editor.reload();
    await editor.panel('snake');
    await editor.page.locator('.single-terminal-tab', { hasText: 'node' }).waitFor();
  }

  async function hearsOfItsFailure() {
    const panel = await playOn();
    await playsOn(panel);
    finish();
    assert.match(
      `${await reports(panel)}`,
      /^A command\s+Failed after more than \d:\d\d, with exit code 3\.$/,
    );
  }

  it('is told of a command that ran across a reload, on a cleared screen', async () => {
    await reloadDuring('clear; node work.js go 3');
    await hearsOfItsFailure();
  });

  it('is told of one with output, though a key was pressed after the reload', async () => {
    await reloadDuring('seq 300; node work.js go 3');
    await editor.run('Terminal: Focus Terminal');
    await editor.waitForKeyboardIn('.xterm');
    await editor.page.keyboard.press('x');
    await editor.page
      .locator('.terminal-wrapper.active .xterm-rows', { hasText: '300x' })
      .waitFor();
    await hearsOfItsFailure();
  });

  it('is told of a command that ends its shell', async () => {
    await typeCommand('node work.js go 3; exit');
    const panel = await playOn();
    await longEnough(panel);
    finish();
    assert.match(`${await reports(panel)}`, /Failed after \d:\d\d, with exit code 3/);
    await workplace.backToWork(panel, '.part.editor');
    await workplace.newTerminal();
  });

  it('is two reports for one command in two terminals, and no failure after Ctrl+Z', async () => {
    await typeCommand('node work.js');
    await typeCommand('node work.js');
    const panel = await playOn();
    await longEnough(panel);
    await editor.run('Terminal: Focus Terminal');
    await editor.waitForKeyboardIn('.xterm');
    await editor.page.keyboard.press('Control+z');
    assert.match(`${await reports(panel)}`, /Ended after/);
    finish();
    await until(
      () => reports(panel),
      (texts) => /Succeeded.*Ended/s.test(`${texts}`),
    );
  });

  it('does not come from a hidden terminal, nor from output with the setting off', async () => {
    await editor.configure({ 'arcade.listenToTerminals': false });
    await typeCommand('node work.js; printf "\\a"; touch rang; sleep 600');
    await editor.run('Work Hidden');
    await workplace.began('go2');
    const panel = await playOn();
    await longEnough(panel);
    for (const name of ['go', 'go2']) finish(name);
    await until(() => ['over', 'rang'].every((name) => existsSync(inWorkspace(name))));
    await playsOn(panel);
    await waitLine(panel, /^node work\.js; printf.* · \d:\d\d$/);
    await editor.configure({ 'arcade.listenToTerminals': true });
  });

  it('comes by a hook only to the window of its folder, and the first is confirmed', async () => {
    const elsewhere = join(editor.profile.home, 'elsewhere');
    mkdirSync(elsewhere);
    await workplace.newTerminal();
    // The two settings arrive together, and the second one shows.
    await editor.configure({ 'arcade.signalFile': '~/.arcade-signal', 'arcade.sound': true });
    const first = await editor.play('racer');
    await first.frame.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
    await editor.closeTabs();
    await editor.runAndPick("Arcade: Copy the Line for a Tool's Hook", 'Claude Code');
    await editor.notification('~/.claude/settings.json').waitFor();
    const { hooks } = JSON.parse(await editor.page.evaluate(() => navigator.clipboard.readText()));
    const run = (event, cwd) => execSync(hooks[event][0].hooks[0].command, { cwd, env: {} });
    const panel = await playOn();
    run('Stop', elsewhere);
    await editor.notification('The hook works').waitFor();
    await playsOn(panel);
    run('PermissionRequest', editor.profile.workspace);
    assert.match(`${await reports(panel)}`, /^Claude Code\s+Needs you\.$/);
    assert.ok(!existsSync(join(editor.profile.home, '.claude')));
    await editor.run('Notifications: Clear All Notifications');
  });
});
