import { join } from 'node:path';
import type { Page } from 'playwright-core';
import text from '../../package.nls.json';
import { SCRATCH } from '../../scripts/editor/paths';
import { gameCode } from '../../src/common/gameCode';
import { GAMES, type GameId } from '../../src/common/catalog';
import { Panel } from './panel';
import { until } from './until';

export interface TreeRow {
  label: string;
  description: string;
  /** 1 for a game. */
  level: number;
  /** Undefined for a row that cannot be opened. */
  open: boolean | undefined;
}

const titleOf = (command: string) =>
  (text as Record<string, string>)[command.replace('arcade.', 'command.')];

/** A label's highlighted part is an element too, which an exact text would match. */
const whole = (label: string | RegExp) => ({
  hasText: typeof label === 'string' ? new RegExp(`^${label.replace(/[^\w\s]/g, '\\$&')}$`) : label,
});

/** One window of the editor, used as a person would use it. */
export class Workbench {
  page!: Page;

  async waitUntilLoaded(): Promise<void> {
    await this.page.locator('.activitybar [aria-label^="Arcade"]').first().waitFor();
  }

  /** Now and then the editor's first load of a workspace file comes up without its folders. */
  async waitForFolder(name: string): Promise<void> {
    await this.row(name)
      .waitFor({ timeout: 20_000 })
      .catch(() => this.reload());
    await this.row(name).waitFor();
  }

  /** Types into the command palette, and returns the title of the command that comes first. */
  async searchCommands(typed: string): Promise<string> {
    const input = this.page.locator('.quick-input-box input');
    const list = this.page.locator('.quick-input-list');
    const search = async () => {
      if (!(await input.isVisible())) await this.page.keyboard.press('F1');
      await input.fill('>', { timeout: 2000 });
      await input.fill(`>${typed}`, { timeout: 2000 });
      await list.locator('.label-name', { hasText: typed }).first().waitFor({ timeout: 2000 });
      return list.locator('.monaco-list-row.focused .label-name').innerText({ timeout: 2000 });
    };
    // An opening panel closes the palette, and a list made during start-up lacks some commands.
    const retry = () => search().catch(() => undefined);
    retry.toString = () => `the command "${typed}"`;
    return until(retry);
  }

  /** Runs a command from the palette by its title, as in `Arcade: Play Snake`. */
  async run(title: string): Promise<void> {
    // A panel that opens or closes just then takes the palette away, and the choice with it.
    const choose = async () =>
      (await this.searchCommands(title)) === title
        ? this.acceptPalette()
        : this.pick(title, 2000).then(
            () => true,
            () => false,
          );
    choose.toString = () => `a run of "${title}"`;
    await until(choose);
  }

  /** False if the key went elsewhere. */
  private async acceptPalette(): Promise<boolean> {
    const heard = await this.page.locator('.quick-input-box input').evaluateHandle((input) => {
      const heard = { key: false };
      input.addEventListener('keydown', () => (heard.key = true), { once: true });
      return heard;
    });
    await this.page.keyboard.press('Enter');
    // Only the command itself can have taken the whole window away.
    return heard.evaluate(({ key }) => key).catch(() => true);
  }

  /** Chooses an item of the quick pick that is open. */
  async pick(label: string | RegExp, timeout?: number): Promise<void> {
    await this.page
      .locator('.quick-input-list .label-name', whole(label))
      .first()
      .click({ timeout });
  }

  /** Runs a command, and chooses from the list that it opens. */
  async runAndPick(title: string, label: string | RegExp): Promise<void> {
    // A panel that takes the keyboard just then closes the list.
    const choose = () =>
      this.run(title).then(() =>
        this.pick(label, 5000).then(
          () => true,
          () => false,
        ),
      );
    choose.toString = () => `a choice of "${label}" after "${title}"`;
    await until(choose);
  }

  runCommandOf(game: GameId): Promise<void> {
    return this.run(`Arcade: ${titleOf(GAMES[game].command)}`);
  }

  /** Runs a game's command, which goes on with its unfinished run, and waits for the keyboard. */
  async goOn(game: GameId): Promise<Panel> {
    await this.runCommandOf(game);
    const panel = await this.panel(game);
    await panel.waitForFocus();
    return panel;
  }

  /** The same, but a run that an earlier test has put away is given up for a new one. */
  async play(game: GameId): Promise<Panel> {
    const wasOpen = (await this.tabs()).includes(GAMES[game].title());
    const panel = await this.goOn(game);
    if (wasOpen || (await panel.read()).phase !== 'paused') return panel;
    // Restarting would keep the image, where the command deals a campaign.
    if (game !== 'puzzle') return panel.startAfresh().then(() => panel);
    await this.quit(panel);
    return this.goOn(game);
  }

  /** Ends a run, which closes its panel. */
  async quit(panel: Panel): Promise<void> {
    // A game that is still being dealt takes no key.
    await until(async () => panel.frame.isDetached() || void (await panel.press('q')));
  }

  /** Opens the same deal every time, by its code. */
  async deal(game: GameId, mode: string, seed: number): Promise<Panel> {
    await this.run('Arcade: Play from Code…');
    const box = this.page.getByPlaceholder('XXXX-XXXX-XX');
    await box.fill(gameCode(game, { mode, seed }));
    await box.press('Enter');
    const panel = await this.panel(game);
    await panel.waitForFocus();
    await panel.startAfresh();
    await panel.waitFor(({ matrix, food, phase }) => matrix ?? food ?? phase === 'playing');
    return panel;
  }

  /** Waits for a game's page. */
  panel(game: GameId): Promise<Panel> {
    return this.panelWith(`main[data-game="${game}"][data-phase]`);
  }

  /** Waits for the webview that holds this selector. */
  async panelWith(selector: string): Promise<Panel> {
    const find = async () => {
      for (const frame of this.page.frames().slice(1)) {
        const count = frame.locator(selector).count();
        // A frame may go away while it is asked.
        if (await count.catch(() => 0)) return frame;
      }
    };
    find.toString = () => `a panel with ${selector}`;
    return new Panel(await until(find));
  }

  async openFile(name: string): Promise<void> {
    await this.run('File: Focus on Files Explorer');
    await this.row(name).dblclick();
    await until(async () => (await this.tabs()).includes(name));
  }

  /** Chooses an item of a file's context menu. */
  async chooseInExplorer(file: string, name: string): Promise<void> {
    await this.run('File: Focus on Files Explorer');
    await this.row(file).click({ button: 'right' });
    // A menu ignores the mouse button for a moment after it opens.
    await this.page.getByRole('menuitem', { name }).hover();
    await this.page.keyboard.press('Enter');
  }

  tabs(): Promise<string[]> {
    return this.page.locator('.tabs-container .tab .label-name').allInnerTexts();
  }

  async closeTabs(): Promise<void> {
    if ((await this.tabs()).length === 0) return;
    await this.run('View: Close All Editors');
    await until(async () => (await this.tabs()).length === 0);
  }

  /** Opens the sidebar, which takes the focus from a game. */
  async showScores(): Promise<void> {
    await this.run('Arcade: Show Scores');
    await this.page.locator('.sidebar .title-label', { hasText: /arcade/i }).waitFor();
  }

  /** The rows that the sidebar's tree shows now. */
  rows(): Promise<TreeRow[]> {
    return this.page.locator('.sidebar .monaco-list-row').evaluateAll((rows) =>
      rows
        .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
        .map((row) => ({
          label: row.querySelector('.label-name')?.textContent ?? '',
          description: row.querySelector('.label-description')?.textContent ?? '',
          level: Number(row.ariaLevel),
          open: row.ariaExpanded ? row.ariaExpanded === 'true' : undefined,
        })),
    );
  }

  /** What a game's row says of its scores, without the words on what the game is. */
  async summary(game: GameId): Promise<string | undefined> {
    const row = (await this.rows()).find(({ label }) => label === GAMES[game].title());
    return row?.description.replace(GAMES[game].summary(true), '').replace(/^ · /, '');
  }

  /** The first row of the sidebar with this label, to click or hover. */
  row(label: string | RegExp) {
    const has = this.page.locator('.label-name', whole(label));
    return this.page.locator('.sidebar .monaco-list-row').filter({ has }).first();
  }

  /** Opens every row of the sidebar that is in view, and returns them all. */
  expandRows(): Promise<TreeRow[]> {
    const closed = this.page.locator('.sidebar [aria-expanded="false"] .monaco-tl-twistie').first();
    const openOne = async () => {
      // A refresh of the tree may move the row from under the click, or take it away.
      if (await closed.count()) await closed.click({ timeout: 2000 }).catch(() => undefined);
      return this.rows();
    };
    // Rows come from the extension host a moment after the view, or their parent, opens.
    const allAreShown = (rows: TreeRow[]) =>
      rows.length > 0 &&
      rows.every(({ open, level }, at) => open === undefined || rows[at + 1]?.level === level + 1);
    return until(openOne, allAreShown);
  }

  /** A notification with this text, to wait for or to press a button of. */
  notification(hasText: string | RegExp) {
    return this.page.locator('.notifications-toasts .notification-list-item', { hasText }).first();
  }

  /** Presses a button of the modal dialog. */
  async answer(name: string | RegExp): Promise<void> {
    await this.page.locator('.monaco-dialog-box').getByRole('button', { name }).first().click();
  }

  /** The editor's own command saves the window's state first, which a browser's reload may not. */
  protected async leave(reload = () => this.run('Developer: Reload Window')): Promise<void> {
    const main = this.page.mainFrame();
    await Promise.all([
      this.page.waitForEvent('framenavigated', (frame) => frame === main),
      reload(),
    ]);
  }

  /** By the palette, unless another way is given. */
  async reload(way?: () => Promise<void>): Promise<void> {
    await this.leave(way);
    await this.waitUntilLoaded();
  }

  /** Saves the window as `.cache/screenshots/NAME.png`, and returns that path. */
  async screenshot(name: string): Promise<string> {
    const path = join(SCRATCH, 'screenshots', `${name.replace(/[^\w.-]+/g, '-')}.png`);
    await this.page.screenshot({ path });
    return path;
  }
}
