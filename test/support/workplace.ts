import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from 'mocha';
import { type EditorOptions, useEditor } from './editor';
import type { Panel } from './panel';
import { until } from './until';

/** Works until the file that it is told of exists, and then ends with the given code. */
const WORK = `const [file = 'go', code = 0] = process.argv.slice(2);
require('fs').writeFileSync('began-' + file, '');
const timer = setInterval(() => {
  if (!require('fs').existsSync(file)) return;
  clearInterval(timer);
  debugger;
  process.exitCode = Number(code);
}, 20);`;

export const TOGGLE_KEY = 'Control+Shift+8';

/** Call in a `describe`: an editor with work that ends when a test says so. */
export function useWorkplace({ files, settings, ...options }: EditorOptions = {}) {
  const editor = useEditor({
    ...options,
    files: { 'work.js': WORK, 'notes.txt': '', ...files },
    settings: {
      'terminal.integrated.defaultProfile.linux': 'bash',
      'terminal.integrated.gpuAcceleration': 'off',
      ...settings,
    },
  });
  const inWorkspace = (name) => join(editor.profile.workspace, name);
  const began = (name = 'go') => until(() => existsSync(inWorkspace(`began-${name}`)));
  afterEach(async () => {
    for (const name of ['go', 'go2', 'began-go', 'began-go2'])
      rmSync(inWorkspace(name), { force: true });
  });

  /** Returns the name that the keyboard's trail has for it. */
  async function newTerminal(): Promise<string> {
    const count = () => editor.page.locator('.terminal-wrapper').count();
    const before = await count();
    await editor.run('Terminal: Create New Terminal');
    await until(count, (now) => now > before);
    // The mark beside the prompt comes with shell integration.
    await editor.page
      .locator('.terminal-wrapper.active .terminal-command-decoration:visible')
      .first()
      .waitFor();
    await editor.waitForKeyboardIn('.xterm');
    return editor.page.evaluate(() => /^Terminal \d+/.exec(document.activeElement.ariaLabel)[0]);
  }

  return {
    editor,
    newTerminal,
    async killTerminals() {
      await editor.run('Terminal: Kill All Terminals');
      await editor.page.locator('.terminal-wrapper').first().waitFor({ state: 'detached' });
    },
    inWorkspace,
    began,
    async typeCommand(line: string, file = /\bgo2\b/.test(line) ? 'go2' : 'go') {
      const terminal = await newTerminal();
      await editor.page.keyboard.type(`${line}\n`);
      await began(file);
      return terminal;
    },
    finish: (name = 'go') => writeFileSync(inWorkspace(name), ''),
    /** A snake on a board that wraps runs for as long as it is left alone. */
    async playOn(): Promise<Panel> {
      const panel = await editor.deal('snake', 'normal.medium.wrap', 3);
      await panel.press('ArrowUp');
      await panel.waitFor({ phase: 'playing' });
      return panel;
    },
    /** The game takes this many steps, and has not stopped. */
    async playsOn(panel: Panel, steps = 6) {
      const { head } = await panel.read();
      await panel.waitFor(
        (now) => now.phase === 'playing' && (head.y - now.head.y + 25) % 25 >= steps,
      );
    },
    async reports({ frame }: Panel) {
      const reports = frame.locator('.card .report');
      await reports.first().waitFor();
      return reports.allInnerTexts();
    },
    waitLine: ({ frame }: Panel, hasText: RegExp) =>
      frame.locator('.wait-line', { hasText }).waitFor({ state: 'attached' }),
    /** Presses Back to work, and waits for the keyboard to be within this part. */
    async backToWork(panel: Panel, selector: string) {
      await panel.click('Back to work');
      await until(() => panel.frame.isDetached());
      await editor.waitForKeyboardIn(selector);
    },
  };
}
