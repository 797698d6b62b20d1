import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from 'mocha';
import { type EditorOptions, useEditor } from '../support/editor';
import type { Panel } from '../support/panel';
import { until } from '../support/until';

/** Works until the file that it is told of exists, and then ends with the given code. */
const WORK = `const [file = 'go', code = 0] = process.argv.slice(2);
require('fs').writeFileSync('began-' + file, '');
const timer = setInterval(() => {
  if (!require('fs').existsSync(file)) return;
  clearInterval(timer);
  debugger;
  process.exitCode = Number(code);
}, 20);`;

/** Call in a `describe`: an editor with work that ends when a test says so. */
export function useWorkplace({ files, ...options }: EditorOptions = {}) {
  const editor = useEditor({ ...options, files: { 'work.js': WORK, 'notes.txt': '', ...files } });
  const inWorkspace = (name) => join(editor.profile.workspace, name);
  afterEach(async () => {
    for (const name of ['go', 'go2', 'began-go', 'began-go2'])
      rmSync(inWorkspace(name), { force: true });
  });

  return {
    editor,
    inWorkspace,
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
    reports: (panel: Panel) =>
      until(
        () => panel.frame.locator('.card .report').allInnerTexts(),
        ({ length }) => length,
      ),
    waitLine: (panel: Panel, pattern: RegExp) =>
      until(
        () => panel.frame.locator('.wait-line').textContent(),
        (text) => pattern.test(text),
      ),
    /** Presses Back to work until the card takes it, and waits for the keyboard to be within this part. */
    async backToWork(panel: Panel, selector: string) {
      await until(async () => {
        await panel
          .button('Back to work')
          .click({ timeout: 1000 })
          .catch(() => undefined);
        return panel.frame.isDetached();
      });
      await until(() =>
        editor.page.evaluate((part) => !!document.activeElement.closest(part), selector),
      );
    },
  };
}
