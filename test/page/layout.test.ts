import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GAME_IDS, GAMES } from '../../src/common/catalog';
import { pause, waitOutGuard } from '../players/anyGame';
import { crossTrail, earnSomething } from '../players/earning';
import { JigsawPage } from '../players/jigsawPage';
import { PuzzlePage } from '../players/puzzlePage';
import { postTo, useGamePages } from '../support/gamePage';
import { until } from '../support/until';

const SIZES = [
  { width: 460, height: 380 },
  { width: 390, height: 390 },
  { width: 320, height: 600 },
  { width: 1400, height: 760 },
];
const UNITS = { snake: [17, 17], classic: [25, 25], twisted: [21, 21], trail: [1280, 720] };

/** Runs in the page: what the card covers, and what lies outside the panel or the card's first view. */
function faults([across, down] = []) {
  const main = document.querySelector('main');
  const box = (selector) => main.querySelector(selector).getBoundingClientRect();
  const [board, card] = [box('.board'), box('.card')];
  const meets = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const { game, phase, head, food } = main.dataset;
  const found = [];
  for (const [name, text] of Object.entries(across ? { head, food } : {})) {
    const [x, y] = text.split(',').map(Number);
    const [from, to] = game === 'trail' ? [-35, 35] : [0, 1];
    const [toX, toY] = [
      (u) => board.left + (u / across) * board.width,
      (u) => board.top + (u / down) * board.height,
    ];
    if (
      meets(card, {
        left: toX(x + from),
        right: toX(x + to),
        top: toY(y + from),
        bottom: toY(y + to),
      })
    )
      found.push(`covers the ${name}`);
  }
  const isWhole =
    game === 'racer' ? phase !== 'ready' : /puzzle|jigsaw/.test(game) && phase !== 'paused';
  if (isWhole && meets(card, board)) found.push('covers the board');
  if (game === 'racer' && card.bottom > board.bottom - board.height / 8 && meets(card, board))
    found.push('covers the car');
  for (const part of main.querySelectorAll(
    '.board, .card, .hud button, .tools button, .card h2, .card .primary, .card .option *',
  )) {
    if (!part.checkVisibility()) continue;
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const frame = part.matches('.card *')
      ? card
      : { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    // A card may scroll to its options.
    const isBelow = bottom > frame.bottom && !part.matches('.card .option *');
    if (left < frame.left || top < frame.top || right > frame.right || isBelow)
      found.push(`cuts off ${part.outerHTML.slice(0, 60)}`);
  }
  return found;
}

async function tellOfFailure(panel, name) {
  const wait = { id: 1, name, result: 'failed', exitCode: 1, elapsedMs: 0, beganEarlier: true };
  postTo(panel.frame.page(), { type: 'waitEnded', wait });
  await panel.button('Back to work').waitFor();
}

describe('the cards, in a split, a narrow panel and a wide one', () => {
  const desk = useGamePages();

  async function atEachSize(panel, action) {
    const results = [];
    for (const size of SIZES) {
      await panel.resize(size);
      results.push(await action(size));
    }
    return results;
  }
  const boardOf = (panel) => panel.frame.getByRole('application').boundingBox();
  const checkNow = async (panel, game, name) =>
    assert.deepEqual(await panel.frame.evaluate(faults, UNITS[game]), [], name);
  /** Gives the board's place at each size. */
  const check = (panel, game, name) =>
    atEachSize(panel, async ({ width }) => {
      await checkNow(panel, game, `${name} at ${width}`);
      return boardOf(panel);
    });
  const boards = (panel) => atEachSize(panel, () => boardOf(panel));
  const modeOf = (game) =>
    ({ snake: 'normal.small.wrap', classic: 'normal.small.wrap', puzzle: '3.swap', jigsaw: '12' })[
      game
    ] ?? 'standard';

  for (const game of GAME_IDS) {
    it(`leave ${game} in view, and lead to the other games`, async () => {
      const panel = await desk.open(game, { mode: modeOf(game) });
      if (GAMES[game].isTurnBased) await panel.passUntil({ phase: 'playing' }, 500);
      const whenReady = await (GAMES[game].isTurnBased
        ? boards(panel)
        : check(panel, game, 'ready'));
      await earnSomething(panel, game);
      assert.deepEqual(await boards(panel), whenReady);
      for (const [index, { x, width }] of whenReady.entries())
        assert.ok(Math.abs(2 * x + width - SIZES[index].width) <= 1);

      await pause(panel);
      await check(panel, game, 'paused');
      const others = GAME_IDS.filter((id) => id !== game).map((id) => GAMES[id].title());
      assert.deepEqual(
        await panel.frame
          .getByRole('group', { name: 'Other games' })
          .getByRole('button')
          .allInnerTexts(),
        others,
      );

      await tellOfFailure(panel, 'x'.repeat(80));
      await check(panel, game, 'news');
    });

    it(`leave the end of ${game} in view`, async () => {
      const panel = await desk.open(game, { mode: modeOf(game).replace('wrap', 'solid') });
      if (game === 'puzzle') {
        await (await new PuzzlePage(panel).waitOutPreview()).solveByClicks();
      } else if (game === 'jigsaw') await new JigsawPage(panel).followHints();
      else if (game === 'trail') await crossTrail(panel);
      else {
        await panel.press('ArrowDown');
        await panel.passUntil({ phase: 'over' }, 1000);
      }
      await panel.waitFor({ phase: 'over' });
      await check(panel, game, 'over');
      await panel.frame.getByRole('group', { name: 'Other games' }).waitFor();
      await tellOfFailure(panel, 'npm run test -- --coverage');
      await check(panel, game, 'over, with news');
    });
  }

  for (const game of ['snake', 'classic', 'trail']) {
    it(`leave the first food of ${game} in view wherever it lies, and the board where it is`, async () => {
      const panel = await desk.open(game);
      await atEachSize(panel, async ({ width }) => {
        for (let seed = 10; seed < 16; seed++) {
          const deal = { mode: modeOf(game), seed };
          postTo(panel.frame.page(), { type: 'deal', deal, keep: 'none' });
          await until(() => desk.host.runs.of(game).deal.seed === seed);
          await panel.settle();
          await checkNow(panel, game, `seed ${seed} at ${width}`);
          const whenReady = await boardOf(panel);
          await panel.press('ArrowUp');
          await panel.settle();
          assert.equal((await panel.read()).phase, 'playing');
          assert.deepEqual(await boardOf(panel), whenReady, `seed ${seed} at ${width}`);
        }
      });
    });
  }

  for (const [game, units] of [['classic', 'twisted'], ['racer']]) {
    it(`leave a mode of ${game} with a score to beat in view, and its replay`, async () => {
      const panel = await desk.open(game, { mode: 'challenge', seed: 20_815, target: 57 });
      await check(panel, units, 'ready');
      await panel.press('ArrowDown');
      await panel.passUntil({ phase: 'over' }, 1000);
      await check(panel, units, 'over');
      await waitOutGuard(panel);
      await panel.button('Replay').click();
      await panel.passUntil({ replay: 'ending' });
      await check(panel, units, 'replay');
    });
  }

  it('fold the options to one line beside or below the mode, where each button goes through its choices', async () => {
    const panel = await desk.open('snake');
    await panel.resize(SIZES[0]);
    await panel.button('Speed: Normal').click();
    await panel.button('Walls: Solid').click();
    await panel.waitFor({ mode: 'fast.medium.wrap' });
    const rows = await panel.frame
      .locator('.card .next')
      .evaluateAll((all) => all.map((button) => button.getBoundingClientRect().top));
    const [mode, ...others] = rows;
    assert.deepEqual(others, Array(3).fill(others[0]));
    assert.ok(others[0] - mode <= 32);
  });
});
