import { join } from 'node:path';
import type { Frame, Page } from 'playwright-core';
import text from '../../package.nls.json';
import { SCRATCH } from '../../scripts/editor/paths';
import { gameCode } from '../../src/common/gameCode';
import { GAMES, type GameId } from '../../src/common/catalog';
import { item, searchCommands, whole } from './palette';
import { Panel } from './panel';
import { until } from './until';

export interface TreeRow {
  /** Of its element. */
  id: string;
  label: string;
  description: string;
  /** All that it says, as in its tooltip. */
  spoken: string;
  /** 1 for a game. */
  level: number;
  /** Undefined for a row that cannot be opened. */
  open: boolean | undefined;
}

const titleOf = (command: string) =>
  (text as Record<string, string>)[command.replace('arcade.', 'command.')];

/** Runs in a page that is open already, where nothing else tells a new deal from the last. */
const listenForDeal = () => ({
  heard: new Promise<void>((resolve) =>
    addEventListener('message', ({ data }) => data.type === 'open' && resolve()),
  ),
});

/** One window of the editor, used as a person would use it. */
export class Workbench {
  page!: Page;
  /** Of the activity bar. Arcade's shows once the extensions are known. */
  protected lastIcon = 'Arcade';

  async waitUntilLoaded(): Promise<void> {
    await this.page.locator(`.activitybar [aria-label^="${this.lastIcon}"]`).first().waitFor();
  }

  /** Now and then the editor's first load of a workspace file comes up without its folders. */
  async waitForFolder(name: string): Promise<void> {
    await this.row(name)
      .waitFor({ timeout: 20_000 })
      .catch(() => this.reload());
    await this.row(name).waitFor();
  }

  searchCommands(typed: string): Promise<string> {
    return searchCommands(this.page, typed);
  }

  /** Runs a command from the palette by its title, as in `Arcade: Play Snake`. */
  async run(title: string): Promise<void> {
    await this.searchCommands(title);
    await this.pick(title);
  }

  /** Chooses an item of the quick pick that is open. The mouse stays where it is, off the games. */
  async pick(label: string | RegExp): Promise<void> {
    await item(this.page, label).dispatchEvent('click');
  }

  /** Runs a command, and chooses from the list that it opens. */
  async runAndPick(title: string, label: string | RegExp): Promise<void> {
    await this.run(title);
    await this.pick(label);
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

  /** The same, but a run that an earlier test has put away is left for a new one. */
  async play(game: GameId): Promise<Panel> {
    const wasOpen = (await this.tabs()).includes(GAMES[game].title());
    const panel = await this.goOn(game);
    if (!wasOpen) await panel.startAfresh();
    return panel;
  }

  /** Presses Esc, and waits until the panel has closed. */
  async putAway(panel: Panel): Promise<void> {
    await panel.waitUntilDealt();
    await panel.press('Escape');
    await until(() => panel.frame.isDetached());
  }

  /** Opens the same deal every time, by its code. */
  async deal(game: GameId, mode: string, seed: number): Promise<Panel> {
    const open = await this.frameWith(`main[data-game="${game}"]`);
    const news = await open?.evaluateHandle(listenForDeal);
    await this.run('Arcade: Play from Code…');
    const box = this.page.getByPlaceholder('XXXX-XXXX-XX');
    await box.fill(gameCode(game, { mode, seed }));
    await box.press('Enter');
    await news?.evaluate(({ heard }) => heard);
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
    const find = () => this.frameWith(selector);
    find.toString = () => `a panel with ${selector}`;
    return new Panel(await until(find));
  }

  private async frameWith(selector: string): Promise<Frame | undefined> {
    for (const frame of this.page.frames().slice(1)) {
      const count = frame.locator(selector).count();
      // A frame may go away while it is asked.
      if (await count.catch(() => 0)) return frame;
    }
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
    await this.waitForNoTabs();
  }

  waitForNoTabs(): Promise<void> {
    return this.page.locator('.tabs-container .tab').first().waitFor({ state: 'detached' });
  }

  /** Waits for the keyboard to be within this part of the window. */
  async waitForKeyboardIn(selector: string): Promise<void> {
    await this.page.waitForFunction((part) => document.activeElement.closest(part), selector);
  }

  /** Opens the sidebar, which takes the focus from a game. */
  async showScores(): Promise<void> {
    // A game that is still opening may take the keyboard back, so any moment with it will do.
    const sidebar = await this.page.locator('.part.sidebar').evaluateHandle((part) => {
      const seen = { hadKeyboard: false };
      part.addEventListener('focusin', () => (seen.hadKeyboard = true), { once: true });
      return seen;
    });
    await this.run('Arcade: Show Scores');
    await this.page.locator('.sidebar .title-label', { hasText: /arcade/i }).waitFor();
    await this.page.waitForFunction(({ hadKeyboard }) => hadKeyboard, sidebar);
  }

  /** The rows that the sidebar's tree shows now. */
  rows(): Promise<TreeRow[]> {
    return this.page.locator('.sidebar .monaco-list-row').evaluateAll((rows) =>
      rows
        .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
        .map((row) => ({
          id: row.id,
          label: row.querySelector('.label-name')?.textContent ?? '',
          description: row.querySelector('.label-description')?.textContent ?? '',
          spoken: row.ariaLabel,
          level: Number(row.ariaLevel),
          open: row.ariaExpanded ? row.ariaExpanded === 'true' : undefined,
        })),
    );
  }

  /** Opens the sidebar, and waits for the view above the scores. */
  async frontDoor(): Promise<Panel> {
    await this.run('Arcade: Focus on Play View');
    return this.panelWith('main.door[data-phase]');
  }

  /** What a game's row says of its scores. Undefined while it has none. */
  async summary(game: GameId): Promise<string | undefined> {
    const title = `${GAMES[game].title()}, `;
    const row = (await this.rows()).find(
      ({ spoken, level }) => spoken.startsWith(title) && level === 1,
    );
    return row?.spoken.slice(title.length);
  }

  /** The first row of the sidebar with this label, to click or hover. */
  row(label: string | RegExp) {
    const has = this.page.locator('.label-name', whole(label));
    return this.page.locator('.sidebar .monaco-list-row').filter({ has }).first();
  }

  /** Opens every row of the sidebar that is in view, with one click each, and returns them all. */
  async expandRows(): Promise<TreeRow[]> {
    // Rows come from the extension host a moment after the view, or their parent, opens.
    const areLoaded = (rows: TreeRow[]) =>
      rows.length > 0 &&
      rows.every(({ open, level }, at) => !open || rows[at + 1]?.level === level + 1);
    for (;;) {
      const rows = await until(() => this.rows(), areLoaded);
      const { id } = rows.find(({ open }) => open === false) ?? {};
      if (!id) return rows;
      const row = this.page.locator(`[id="${id}"]`);
      await row.locator('.monaco-tl-twistie').click();
      await row.and(this.page.locator('[aria-expanded="true"]')).waitFor();
    }
  }

  /** Opens the sidebar, and waits until each pattern matches what a row says. */
  async findInSidebar(...patterns: RegExp[]): Promise<void> {
    await this.showScores();
    await this.foldFrontDoor();
    const texts = async () => (await this.expandRows()).map(({ spoken }) => spoken);
    const match = (rows: string[]) => patterns.every((one) => rows.some((row) => one.test(row)));
    match.toString = () => patterns.join(' and ');
    await until(texts, match);
    await this.foldFrontDoor(false);
  }

  async dragSideBarTo(wanted: number): Promise<void> {
    const { mouse } = this.page;
    const { x, y, width } = await this.page.locator('.part.sidebar').boundingBox();
    await mouse.move(x + width, y + 20);
    await mouse.down();
    await mouse.move(x + wanted, y + 20, { steps: 3 });
    await mouse.up();
  }

  /** Folded, it leaves the scores the whole sidebar. */
  async foldFrontDoor(isFolded = true): Promise<void> {
    const header = this.page.locator('.sidebar .pane-header').first();
    if ((await header.getAttribute('aria-expanded')) === `${isFolded}`)
      await header.click({ position: { x: 9, y: 9 } });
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
