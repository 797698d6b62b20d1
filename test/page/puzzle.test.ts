import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { directionTo } from '../../webview/base/geometry';
import { cellOf } from '../../webview/base/grid';
import { applyMove, gapPlace, neighbours, slideFrom } from '../../webview/games/puzzle/rules/board';
import { solve } from '../../webview/games/puzzle/rules/solver/solve';
import { PuzzlePage } from '../players/puzzlePage';
import { connectGamepad } from '../support/gamepad';
import { useGamePages } from '../support/gamePage';
import { touchOn } from '../support/touch';
import { until } from '../support/until';
import { png } from '../unit/images/samples';

const SQUARES = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12">${Array.from(
  { length: 144 },
  (_, n) =>
    `<path d="M${n % 12} ${Math.floor(n / 12)}h1v1h-1z" fill="hsl(${n * n * 7} 70% ${25 + ((n * 13) % 50)}%)"/>`,
).join('')}</svg>`;

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

describe('Picture Puzzle', () => {
  const desk = useGamePages();
  const { sidebarShows } = desk;

  async function start(deal = {}) {
    desk.host.files = { 'squares.svg': Buffer.from(SQUARES) };
    return new PuzzlePage(await desk.open('puzzle', deal)).waitOutPreview();
  }
  const startSingle = () =>
    start({ mode: '3.swap', image: { uri: 'squares.svg', name: 'squares.svg' } });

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

  it('is won as a campaign by keyboard', async () => {
    const puzzle = await start();
    let left = 0;
    for (const level of [1, 2, 3]) {
      await puzzle.waitForStat('Level', `${level}/3`);
      await puzzle.waitOutPreview();
      await puzzle.panel.pass(2000);
      await solveByKeys(puzzle);
      const { score } = await puzzle.panel.waitFor({ phase: 'over' });
      await puzzle.waitForText('Congratulations');
      const [minutes, seconds] = (await puzzle.stat('Time left')).split(':').map(Number);
      assert.equal(score, (left += minutes! * 60 + seconds!));
      await puzzle.panel.readCard();
      if (level < 3) await puzzle.panel.press('Enter');
    }
    await sidebarShows(new RegExp(`Campaign.*Keys.*Best ${left}`));
  });

  it('runs out of time, and offers the level again for no seconds', async () => {
    const puzzle = await start();
    await puzzle.panel.passUntil({ phase: 'over' }, 10_000);
    await puzzle.waitForText("Time's up");
    assert.equal(await puzzle.stat('Time left'), '0:00');
    await puzzle.panel.click('Try again');
    await puzzle.waitOutPreview();
    await solveByKeys(puzzle);
    await puzzle.panel.waitFor({ phase: 'over', score: 0 });
    await puzzle.panel.button('Next level').waitFor();
  });

  it('takes drags, touches, a gamepad and a screen reader', async () => {
    const puzzle = await startSingle();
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

  it('slides at another size, and leads back to that game from one more size', async () => {
    const puzzle = await startSingle();
    const { panel } = puzzle;
    await panel.choose('Size', '4×4');
    await panel.waitFor({ mode: '4.swap' });
    await puzzle.waitOutPreview();
    await puzzle.at(15).waitFor();
    await panel.choose('Mode', 'Slide');
    await panel.waitFor({ mode: '4.slide' });
    await puzzle.waitOutPreview();
    const dealt = await until(
      () => puzzle.board(),
      ({ gap }) => gap === 15,
    );
    const from = neighbours(4, gapPlace(dealt)!)[0]!;
    const { tiles } = applyMove(dealt, slideFrom(dealt, from)!);
    await puzzle.at(from).click();
    await puzzle.waitForTiles(tiles);

    await panel.button(/^Options/).waitFor({ state: 'hidden' });
    await panel.click('New game');
    await puzzle.waitOutPreview();
    await panel.choose('Size', '5×5');
    await panel.waitFor({ mode: '5.slide' });
    await panel.click('Go back');
    await panel.click('Resume');
    await panel.waitFor({ phase: 'playing', mode: '4.slide' });
    await puzzle.waitForTiles(tiles);
    const remembered = desk.sent.filter(({ type }) => type === 'rememberMode');
    assert.deepEqual(
      remembered.map(({ mode }) => mode),
      ['4.swap', '4.slide', '5.slide'],
    );
  });

  it('leads back from an error card to the game that was on the board', async () => {
    const puzzle = await startSingle();
    const { panel } = puzzle;
    await panel.press('Enter', 'ArrowRight', 'Enter');
    await puzzle.waitForStat('Moves', '1');
    // Every tile of this board is alike at 3×3, and not at 4×4.
    desk.host.files['board.png'] = png(240, 240, (x, y) => (x % 80 < 40 === y % 80 < 40 ? 255 : 0));
    desk.deal({ mode: '3.swap', seed: 1, image: { uri: 'board.png', name: 'board.png' } });
    assert.match(await panel.alert(), /look the same at 3×3/);
    await panel.click('Back to the last game');
    await panel.click('Resume');
    await panel.waitFor({ phase: 'playing', mode: '3.swap' });
    assert.equal(await puzzle.stat('Moves'), '1');
  });

  it('takes Esc to leave a peek, and only the next one to put the game away', async () => {
    const { panel } = await startSingle();
    const peek = (pressed) => panel.frame.getByRole('button', { name: /^Peek/, pressed }).waitFor();
    const closes = () => desk.sent.filter(({ type }) => type === 'close').length;
    await panel.press('v');
    await peek(true);
    await panel.press('Escape');
    await peek(false);
    assert.deepEqual([(await panel.read()).phase, closes()], ['playing', 0]);
    await panel.press('Escape');
    await until(closes);
  });

  it('is not saved for every move of the mouse', async () => {
    const { panel } = await startSingle();
    const saves = () => desk.sent.filter(({ name }) => name === 'saveRun').length;
    const before = saves();
    for (let step = 0; step < 40; step++) {
      await panel.frame.page().mouse.move(300 + step * 3, 300);
      await panel.pass(20);
    }
    assert.ok(saves() - before <= 2, `${saves() - before} saves`);
  });

  it('deals the same file again at once while the host is busy', async () => {
    const puzzle = await startSingle();
    await puzzle.solveByClicks();
    await puzzle.panel.waitFor({ phase: 'over' });
    await puzzle.panel.readCard();
    desk.isBusy = true;
    await puzzle.panel.press('r');
    await puzzle.panel.pass(500);
    await puzzle.waitForText('Take a good look');
  });

  it('gives a hint by T on Dvorak, where that key would move the cursor', async () => {
    const { panel } = await startSingle();
    await panel.type({ key: 't', code: 'KeyK' });
    await panel.frame.locator('.hint-arrow').waitFor();
  });
});
