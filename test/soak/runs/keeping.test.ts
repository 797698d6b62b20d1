import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { describe } from 'mocha';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { begin, positionOf } from '../../players/anyGame';
import { earnSomething } from '../../players/earning';
import { JigsawPage } from '../../players/jigsawPage';
import { NonogramPage } from '../../players/nonogramPage';
import { PuzzlePage } from '../../players/puzzlePage';
import { useEditor } from '../../support/editor';
import { story } from '../../support/story';
import { until } from '../../support/until';

const MODES = {
  snake: 'normal.small.wrap',
  classic: 'normal.small.wrap',
  trail: 'standard',
  puzzle: '3.swap',
  jigsaw: '12',
  nonogram: '10',
  racer: 'standard',
};

describe('an unfinished run', () => {
  const editor = useEditor();
  const positions = new Map();

  const paused = async (panel) => ({ ...(await positionOf(panel)), phase: 'paused' });
  const note = async (game, panel) => positions.set(game, [await paused(panel)]);
  /** To one of the positions that were noted, and from then on to that one. */
  async function comesBack(game) {
    const panel = await editor.goOn(game);
    const [found, noted] = [await positionOf(panel), positions.get(game)];
    assert.deepEqual(found, noted.find((one) => isDeepStrictEqual(one, found)) ?? noted[0], game);
    positions.set(game, [found]);
    return panel;
  }
  async function reloadHalfASecondLater() {
    // The half second is what is tested.
    await editor.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
    await editor.reload(async () => void (await editor.page.reload()));
  }

  story('outlives Esc, its tab, the browser’s reload and its host, and counts once', (step) => {
    for (const game of GAME_IDS) {
      step(`${game}: Esc, and a closed tab`, async () => {
        let panel = await editor.deal(game, MODES[game], 3);
        await earnSomething(panel, game);
        await note(game, panel);
        await panel.press('Escape');
        await editor.waitForNoTabs();
        panel = await comesBack(game);
        await editor.closeTabs();
        await until(() => panel.frame.isDetached());
      });
    }

    for (const game of GAME_IDS) {
      step(`${game}: the browser’s reload, half a second after a move`, async () => {
        const panel = await comesBack(game);
        await panel.clock.stop();
        await panel.click('Resume');
        await panel.pass(1800);
        if (game === 'jigsaw' || game === 'nonogram') await begin(panel, game);
        else if (game === 'puzzle') await panel.press('Enter', 'ArrowDown', 'Enter', 'ArrowUp');
        else await panel.press('ArrowLeft');
        // A game of turns that nobody touches saves its clock only once a second.
        if (!GAMES[game].isTurnBased) await panel.pass(game === 'trail' ? 2300 : 500);
        await panel.waitFor({ phase: 'playing' });
        await panel.nextFrame();
        const before = positions.get(game);
        await note(game, panel);
        assert.notDeepEqual(positions.get(game), before);
        // A real-time game is saved twice a second, by the clock that stands still here.
        // That may be at any of its steps.
        for (let step = 0; step < 50 && !GAMES[game].isTurnBased; step++) {
          await panel.pass(10);
          positions.get(game).push(await paused(panel));
        }
        await reloadHalfASecondLater();
      });
    }

    step('a killed extension host, which leaves a dead tab', async () => {
      for (const game of GAME_IDS.toReversed()) await comesBack(game);
      await editor.restartExtensionHost();
      for (const game of GAME_IDS) {
        const dead = editor.page.frames();
        await editor.runCommandOf(game);
        await until(async () => !dead.includes((await editor.panel(game)).frame));
        assert.deepEqual(await positionOf(await editor.panel(game)), positions.get(game)[0], game);
      }
      assert.equal((await editor.tabs()).length, 1);
    });

    step('the hint is remembered, so the puzzle sets no record', async () => {
      const puzzle = new PuzzlePage(await editor.goOn('puzzle'));
      await puzzle.panel.click('Resume');
      await puzzle.solveByClicks();
      await puzzle.waitForText('A game with hints sets no record');
    });

    step('and neither does the jigsaw', async () => {
      const panel = await editor.goOn('jigsaw');
      await panel.click('Resume');
      await new JigsawPage(panel).followHints();
      await new PuzzlePage(panel).waitForText('A game with hints sets no record');
    });

    step('the nonogram is solved', async () => {
      const panel = await editor.goOn('nonogram');
      await panel.click('Resume');
      await new NonogramPage(panel).solve();
    });

    step('a finished run stays finished after the browser’s reload', async () => {
      const panel = await editor.goOn('racer');
      await panel.click('Resume');
      await panel.passUntil({ phase: 'over' }, 1000);
      const { score } = await panel.waitFor({ phase: 'over' });
      await reloadHalfASecondLater();
      await (await editor.goOn('racer')).waitFor({ phase: 'ready', score: 0 });
      await editor.showScores();
      await until(
        () => editor.summary('racer'),
        (text) => text === `Best ${score}, 1 played`,
      );
      for (const game of GAME_IDS) assert.match(await editor.summary(game), /\b1 played$/, game);
    });
  });
});
