import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { atEachSize, boardOf, check, checkNow, isCramped, modeOf } from './cardLayout';
import { useGamePages } from '../../support/gamePage';
import { until } from '../../support/until';

describe('the cards of many deals, at each size', () => {
  const desk = useGamePages();

  for (const game of ['snake', 'classic', 'trail']) {
    it(`leave the first food of ${game} in view wherever it lies, and the board where it is`, async () => {
      const panel = await desk.open(game);
      await atEachSize(panel, async ({ width }) => {
        for (let seed = 10; seed < 16; seed++) {
          desk.deal({ mode: modeOf(game), seed });
          await until(() => desk.host.latest(game).deal.seed === seed);
          await panel.settle();
          await checkNow(panel, game, `seed ${seed} at ${width}`);
          const whenReady = await boardOf(panel);
          await panel.press('ArrowUp');
          await panel.settle();
          assert.equal((await panel.read()).phase, 'playing');
          const inPlay = await boardOf(panel);
          if (isCramped(game, { width })) assert.ok(inPlay.width >= whenReady.width);
          else assert.deepEqual(inPlay, whenReady, `seed ${seed} at ${width}`);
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
      await panel.click('Replay');
      await panel.passUntil({ replay: 'ending' });
      await check(panel, units, 'replay');
    });
  }
});
