import { type Board } from '../../webview/games/puzzle/rules/board';
import { PREVIEW_MS } from '../../webview/games/puzzle/rules/state';
import { solve } from '../../webview/games/puzzle/rules/solver/solve';
import { placesOf } from '../../webview/base/grid';
import type { Panel } from '../support/panel';
import { until } from '../support/until';
import type { Workbench } from '../support/workbench';

/** The puzzle as the page contract shows it. */
export class PuzzlePage {
  constructor(readonly panel: Panel) {}

  /** Opens a picture from the Explorer's context menu, and waits for its tiles. */
  static async fromExplorer(editor: Workbench, name: string): Promise<PuzzlePage> {
    await editor.chooseInExplorer(name, 'Puzzle This Image');
    const puzzle = new PuzzlePage(await editor.panel('puzzle'));
    await puzzle.panel.waitForFocus();
    await puzzle.panel.startAfresh();
    return puzzle.waitOutPreview();
  }

  at(place: number) {
    return this.panel.frame.locator(`button[data-place="${place}"]`);
  }

  async board(): Promise<Board> {
    const found = await this.panel.frame
      .locator('button[data-tile]')
      .evaluateAll((tiles) =>
        tiles.map(({ dataset }) => [Number(dataset.place), Number(dataset.tile)] as const),
      );
    const size = Math.round(Math.sqrt(found.length));
    const [looks, byPlace] = [placesOf(size), new Map(found)];
    const gap = looks.find((tile) => found.every(([, other]) => other !== tile));
    return { size, looks, gap, tiles: looks.map((place) => byPlace.get(place) ?? gap!) };
  }

  waitForTiles(tiles: readonly number[]) {
    return until(
      () => this.board(),
      (board) => `${board.tiles}` === `${tiles}`,
    );
  }

  stat(label: string): Promise<string> {
    return this.panel.frame.locator(`dt:text-is("${label}") + dd`).innerText();
  }

  waitForStat(label: string, value: string): Promise<void> {
    return this.panel.frame.locator(`dt:text-is("${label}") + dd:text-is("${value}")`).waitFor();
  }

  /** Lets the look at the whole picture pass. */
  async waitOutPreview(): Promise<this> {
    await this.panel.passUntil({ phase: 'playing' }, PREVIEW_MS / 3);
    return this;
  }

  waitForText(text: string | RegExp): Promise<void> {
    return this.panel.frame.getByText(text).first().waitFor({ state: 'attached' });
  }

  async solveByClicks(): Promise<void> {
    const board = await this.board();
    for (const { from, to } of solve(board)) {
      await this.at(from).click();
      if (board.gap === undefined) await this.at(to).click();
    }
  }
}
