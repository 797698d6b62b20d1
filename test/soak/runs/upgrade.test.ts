import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import manifest from '../../../package.json';
import { findCodeServer } from '../../../scripts/editor/programs';
import { PuzzlePage } from '../../players/puzzlePage';
import { useEditor } from '../../support/editor';
import { installSideExtension } from '../../support/sideExtension';
import { until } from '../../support/until';
import puzzle from '../../fixtures/savedGames/puzzle-v1.json';

describe('installed over the release that wrote format 1', () => {
  let released: string;
  const editor = useEditor({
    withoutArcade: true,
    prepare: ({ extensions }) => {
      const { name, publisher, contributes } = manifest;
      released = installSideExtension(extensions, join(__dirname, 'formatOneExtension.ts'), {
        name,
        publisher,
        activationEvents: ['onStartupFinished'],
        contributes: {
          viewsContainers: {
            activitybar: [{ ...contributes.viewsContainers.activitybar[0], title: 'Arcade' }],
          },
          views: { arcade: [{ id: 'arcade.scores', name: 'Scores' }] },
        },
      });
    },
  });

  it('goes on with the games that were left open, and shows the scores', async () => {
    await editor.notification('Format 1 is stored').waitFor();
    await editor.restart(async () => {
      rmSync(released, { recursive: true });
      rmSync(join(editor.profile.extensions, 'extensions.json'));
      await editor.profile.addArcade(findCodeServer());
    });
    for (const [game, facts] of [
      ['racer', {}],
      ['snake', { head: { x: 8, y: 12 }, food: { x: 24, y: 10 } }],
      ['classic', { head: { x: 28, y: 22 }, food: { x: 3, y: 3 } }],
      ['trail', { head: { x: 245, y: 360 }, food: { x: 731, y: 197 } }],
    ]) {
      await (await editor.goOn(game)).waitFor({ phase: 'paused', ...facts });
    }
    await new PuzzlePage(await editor.goOn('puzzle')).waitForTiles(puzzle.state.board.tiles);
    assert.equal((await editor.tabs()).length, 1);

    await editor.closeTabs();
    await (await editor.goOn('snake')).waitFor({ phase: 'paused', head: { x: 8, y: 12 } });
    await editor.showScores();
    for (const [game, pattern] of [
      ['snake', /^Best 901,/],
      ['classic', /^Best 902,/],
      ['racer', /^Best 212, Standard, 42 played$/],
    ]) {
      await until(
        () => editor.summary(game),
        (text) => pattern.test(text),
      );
    }
  });
});
