import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { afterEach, describe, it } from 'mocha';
import { applyMove, slideFrom, neighbours, gapPlace } from '../../webview/games/puzzle/rules/board';
import { solve } from '../../webview/games/puzzle/rules/solver/solve';
import { directionTo } from '../../webview/base/geometry';
import { cellOf } from '../../webview/base/grid';
import { clockOf } from '../support/clock';
import { dataPath, needsData } from '../support/data';
import { useEditor } from '../support/editor';
import { connectGamepad } from '../support/gamepad';
import { touchOn } from '../support/touch';
import { until } from '../support/until';
import { PuzzlePage } from './puzzlePage';

const PHOTO = dataPath('images/photos/chelsea.png');
const SQUARES = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12">${Array.from(
  { length: 144 },
  (_, n) =>
    `<path d="M${n % 12} ${Math.floor(n / 12)}h1v1h-1z" fill="hsl(${n * n * 7} 70% ${25 + ((n * 13) % 50)}%)"/>`,
).join('')}</svg>`;

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

describe('Picture Puzzle', () => {
  const editor = useEditor({
    files: () => ({
      'squares.svg': SQUARES,
      'notes.txt': 'Something else to look at.',
      ...(existsSync(PHOTO) && { 'chelsea.png': readFileSync(PHOTO) }),
    }),
  });
  afterEach(() => editor.closeTabs());

  const startCampaign = async () => {
    const puzzle = new PuzzlePage(await editor.play('puzzle'));
    await puzzle.panel.waitFor({ phase: 'playing' });
    return puzzle;
  };

  async function solveByKeys(puzzle: PuzzlePage) {
    let cursor = 0;
    for (const place of solve(await puzzle.board()).flatMap(({ from, to }) => [from, to])) {
      while (cursor !== place) {
        const direction = directionTo(cellOf(3, cursor), cellOf(3, place));
        await puzzle.panel.press(KEYS[direction]);
        cursor += { up: -3, down: 3, left: -1, right: 1 }[direction];
      }
      await puzzle.panel.press(place % 2 ? 'Enter' : 'Space');
    }
  }

  async function sidebarShows(pattern: RegExp) {
    await editor.showScores();
    const lines = async () =>
      (await editor.expandRows()).map((row) => `${row.label} ${row.description}`);
    await until(lines, (found) => found.some((line) => pattern.test(line)));
  }

  describe('of a photo', () => {
    needsData();

    it('opens from the Explorer, is solved by clicks and reaches the sidebar', async () => {
      const puzzle = await PuzzlePage.fromExplorer(editor, 'chelsea.png');
      assert.equal(await puzzle.stat('Par'), '9');
      await puzzle.solveByClicks();
      await puzzle.panel.waitFor({ phase: 'over' });
      await puzzle.waitForText('Congratulations');
      await sidebarShows(
        new RegExp(`3×3, Swap.*Mouse.*${await puzzle.stat('Time')}.*9 moves.*chelsea\\.png`),
      );
    });
  });

  it('is won as a campaign by keyboard', async () => {
    const puzzle = await startCampaign();
    let left = 0;
    for (const level of [1, 2, 3]) {
      await puzzle.panel.waitFor({ phase: 'playing' });
      assert.equal(await puzzle.stat('Level'), `${level}/3`);
      await solveByKeys(puzzle);
      const { score } = await puzzle.panel.waitFor({ phase: 'over' });
      await puzzle.waitForText('Congratulations');
      const [minutes, seconds] = (await puzzle.stat('Time left')).split(':').map(Number);
      assert.equal(score, (left += minutes! * 60 + seconds!));
      // The card ignores keys for half a second.
      const goOn = () => puzzle.panel.press('Enter').then(() => puzzle.panel.read());
      if (level < 3) await until(goOn, ({ phase }) => phase !== 'over');
    }
    await sidebarShows(new RegExp(`Campaign.*Keys.*Best ${left}`));
  });

  it('runs out of time, and offers the level again for no seconds', async () => {
    const puzzle = await startCampaign();
    await (await clockOf(puzzle.panel)).hurry();
    await puzzle.panel.waitFor({ phase: 'over' });
    await puzzle.waitForText("Time's up");
    assert.equal(await puzzle.stat('Time left'), '0:00');
    await puzzle.panel.button('Try again').click();
    await puzzle.panel.waitFor({ phase: 'playing' });
    await solveByKeys(puzzle);
    await puzzle.panel.waitFor({ phase: 'over', score: 0 });
    await puzzle.panel.button('Next level').waitFor();
  });

  it('takes drags, touches, a gamepad and a screen reader', async () => {
    const puzzle = await PuzzlePage.fromExplorer(editor, 'squares.svg');
    const { panel } = puzzle;
    const dealt = await puzzle.board();
    const swapThenUndo = async (
      from: number,
      to: number,
      swap: () => Promise<unknown>,
      undo = () => panel.press('u'),
    ) => {
      await swap();
      await puzzle.waitForTiles(applyMove(dealt, { from, to }).tiles);
      await undo();
      await puzzle.waitForTiles(dealt.tiles);
    };

    const pad = await connectGamepad(panel);
    const byPad = async () => {
      for (const name of ['right', 'a', 'down', 'a'] as const) await pad.press(name);
    };
    await swapThenUndo(1, 4, byPad, () => pad.press('x'));

    await swapThenUndo(4, 5, () => puzzle.at(4).dragTo(puzzle.at(5)));

    const finger = await touchOn(panel.frame.getByRole('grid'));
    await swapThenUndo(0, 3, () => finger.swipe({ x: 0.15, y: 0.15 }, { x: 0.15, y: 0.5 }));
    await swapThenUndo(7, 8, async () => {
      for (const x of [0.5, 0.85]) await finger.tap({ x, y: 0.85 });
    });

    await swapThenUndo(6, 7, async () => {
      for (const place of [6, 7]) await puzzle.at(place).dispatchEvent('click');
      await puzzle.waitForText(`Swapped tiles ${dealt.tiles[6]! + 1} and ${dealt.tiles[7]! + 1}.`);
    });
    await swapThenUndo(2, 5, async () => {
      await puzzle.at(2).focus();
      await panel.press('Enter', 'ArrowDown', 'Enter');
    });
  });

  // Last, since the size and the mode are remembered.
  describe('at another size', () => {
    it('slides, covers its tiles in a pause and comes back to them', async () => {
      let puzzle = await PuzzlePage.fromExplorer(editor, 'squares.svg');
      await puzzle.panel.button('4×4').click();
      await puzzle.at(15).waitFor();
      await puzzle.panel.button(/^Slide/).click();
      const dealt = await until(
        () => puzzle.board(),
        ({ gap }) => gap === 15,
      );
      const from = neighbours(4, gapPlace(dealt)!)[0]!;
      const { tiles } = applyMove(dealt, slideFrom(dealt, from)!);
      await puzzle.at(from).click();
      await puzzle.waitForTiles(tiles);

      // With a move at stake, one click on another size only asks.
      await puzzle.panel.button('5×5').click();
      await puzzle.waitForText('Press it again');

      const seen = () => puzzle.panel.frame.locator('.puzzle canvas:visible').count();
      assert.notEqual(await seen(), 0);
      await editor.page.keyboard.press('F1');
      await puzzle.panel.waitFor({ phase: 'paused' });
      assert.equal(await seen(), 0);
      assert.equal(await puzzle.panel.frame.evaluate(() => document.hasFocus()), false);
      await editor.page.keyboard.press('Escape');

      await editor.row('notes.txt').click();
      await until(() => puzzle.panel.frame.isDetached());
      await editor.page.getByRole('tab', { name: /Puzzle/ }).click();
      puzzle = new PuzzlePage(await editor.panel('puzzle'));
      await puzzle.panel.button('Resume').click();
      await puzzle.panel.waitFor({ phase: 'playing' });
      await puzzle.waitForTiles(tiles);
      await puzzle.panel.press('n');
      await puzzle.panel.frame.locator('.number').first().waitFor();
      assert.deepEqual(editor.errors(), []);
    });
  });
});
