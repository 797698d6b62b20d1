import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { finish, pause } from '../../players/anyGame';
import { crossTrail, earnSomething } from '../../players/earning';
import { postTo, useGamePages } from '../../support/gamePage';
import { boards, check, isCramped, modeOf, SIZES } from './cardLayout';

async function tellOfFailure(panel, name) {
  const wait = { id: 1, name, result: 'failed', exitCode: 1, elapsedMs: 0, beganEarlier: true };
  postTo(panel.frame.page(), { type: 'waits', running: [], news: [wait] });
  await panel.button('Back to work').waitFor();
}

describe('the cards, in a split, a narrow panel and a wide one', () => {
  const desk = useGamePages();

  for (const game of GAME_IDS) {
    it(`leave ${game} in view, and lead to the other games`, async () => {
      const panel = await desk.open(game, { mode: modeOf(game) });
      if (GAMES[game].isTurnBased) await panel.passUntil({ phase: 'playing' }, 500);
      const whenReady = await (GAMES[game].isTurnBased
        ? boards(panel)
        : check(panel, game, 'ready'));
      await earnSomething(panel, game);
      for (const [index, board] of (await boards(panel)).entries()) {
        // The jigsaw's table takes the room of its instructions.
        const height =
          game === 'jigsaw' ? Math.min(board.height, whenReady[index].height) : board.height;
        if (!isCramped(game, SIZES[index]))
          assert.deepEqual({ ...board, height }, whenReady[index]);
        assert.ok(Math.abs(2 * board.x + board.width - SIZES[index].width) <= 1);
      }

      await pause(panel);
      await check(panel, game, 'paused');
      await panel.click('Other games');
      await panel.readCard();
      assert.deepEqual(
        await panel.frame.locator('.card .games button').count(),
        GAME_IDS.length - 1,
      );

      await tellOfFailure(panel, 'x'.repeat(80));
      await check(panel, game, 'news');
    });

    it(`leave the end of ${game} in view`, async () => {
      const panel = await desk.open(game, { mode: modeOf(game).replace('wrap', 'solid') });
      if (GAMES[game].isTurnBased) await panel.passUntil({ phase: 'playing' }, 500);
      await (game === 'trail' ? crossTrail(panel) : finish(panel, game));
      await check(panel, game, 'over');
      await panel.button('Other games').waitFor();
      await tellOfFailure(panel, 'npm run test -- --coverage');
      await check(panel, game, 'over, with news');
    });
  }
});
