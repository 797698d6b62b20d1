import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'mocha';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { story } from '../../support/story';
import { until } from '../../support/until';
import { begin, pause, positionOf } from '../../players/anyGame';
import { PuzzlePage } from '../../players/puzzlePage';

describe('the tabs of games', () => {
  needsData();
  const editor = useEditor({
    files: () => ({ 'cup.png': readFileSync(dataPath('images/photos/coffee.png')) }),
  });
  const positions = new Map();

  const tab = (game) =>
    editor.page.locator('.tab .label-name').getByText(GAMES[game].title(), { exact: true });
  const isWhereItWas = async (game, window = editor) => {
    const panel = await window.panel(game);
    await panel.waitFor({ phase: 'paused' });
    assert.deepEqual(await positionOf(panel), positions.get(game), game);
    return panel;
  };
  const puzzlePixels = async () => {
    const { frame } = await editor.panel('puzzle');
    return frame
      .locator('.face canvas')
      .nth(4)
      .evaluate((tile) => tile.toDataURL());
  };

  /** Makes a move in a game, and leaves it paused. */
  async function leaveUnfinished(game) {
    const panel =
      game === 'puzzle'
        ? (await PuzzlePage.fromExplorer(editor, 'cup.png')).panel
        : await editor.play(game);
    // On its own clock, a snake could reach the wall before a busy machine pauses it.
    await panel.clock.stop();
    await begin(panel, game);
    await panel.pass(600);
    await pause(panel);
    positions.set(game, await positionOf(panel));
    if (game === 'puzzle') positions.set('picture', await puzzlePixels());
  }

  story('come back after a reload and a restart, and wherever they are moved', (step) => {
    step('brings each game back paused where it was after a reload', async () => {
      for (const game of GAME_IDS) await leaveUnfinished(game);
      await editor.reload();
      await isWhereItWas(GAME_IDS.at(-1));
      for (const game of GAME_IDS) {
        await editor.goOn(game);
        await isWhereItWas(game);
        if (game === 'puzzle') assert.equal(await puzzlePixels(), positions.get('picture'));
      }
    });

    step('pauses a running game that is hidden, and goes on from there', async () => {
      const racer = await editor.goOn('racer');
      await racer.clock.stop();
      await racer.click('Resume');
      await racer.passUntil({ phase: 'playing' });
      await editor.run('File: New Untitled Text File');
      await until(() => racer.frame.isDetached());
      await tab('racer').click();
      const back = await editor.panel('racer');
      await back.waitFor({ phase: 'paused' });
      await back.waitForFocus();
      await back.clock.stop();
      await back.command('Space');
      await back.passUntil({ phase: 'playing' });
      await pause(back);
    });

    step('keeps a game that is moved to another group', async () => {
      await editor.goOn('trail');
      await isWhereItWas('trail');
      await editor.run('View: Move Editor into Next Group');
      await editor.page.locator('.editor-group-container').nth(1).waitFor();
      await isWhereItWas('trail');
    });

    step(
      'goes on with the run of a tab not yet shown after a restart, when asked to play',
      async () => {
        await editor.run('File: New Untitled Text File');
        await editor.restart();
        await editor.goOn('trail');
        await isWhereItWas('trail');
        await until(
          () => tab('trail').count(),
          (count) => count === 1,
        );
      },
    );

    step('goes on with a game, and deals in it, after its tab was closed unseen', async () => {
      await editor.goOn('racer');
      await editor.run('File: New Untitled Text File');
      await editor.reload();
      await tab('racer').click({ button: 'middle' });
      await tab('racer').waitFor({ state: 'detached' });
      await (await editor.goOn('racer')).waitFor({ phase: 'paused' });
      await (await editor.frontDoor()).click('Racer, Not played');
      await (await editor.panel('racer')).waitFor({ mode: 'rally', phase: 'ready' });
      await editor.goOn('classic');
    });

    step('keeps a game that is moved to another window', async () => {
      const opened = editor.context.waitForEvent('page');
      await editor.run('View: Move Editor into New Window');
      const window = Object.assign(Object.create(editor), { page: await opened });
      await isWhereItWas('classic', window);
    });

    step('has left no error', async () => assert.deepEqual(editor.errors(), []));
  });
});
