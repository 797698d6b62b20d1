import { type GameId, GAMES } from '../../src/common/catalog';
import { FIELD } from '../../webview/games/trail/rules/field';
import type { Panel } from '../support/panel';
import { begin } from './anyGame';
import { PuzzlePage } from './puzzlePage';
import { drivePast, tapToward } from './racerDriver';

/** Leads Trail by the mouse, for which it waits however slow that is. */
export async function eatDoughnuts(panel: Panel, points: number) {
  const board = panel.frame.getByRole('application');
  await board.click({ position: { x: 20, y: 20 } });
  let { score, food } = await panel.waitFor({ phase: 'playing' });
  const box = (await board.boundingBox())!;
  const scale = box.width / FIELD.width;
  while (score < points) {
    await panel.frame.page().mouse.move(box.x + food!.x * scale, box.y + food!.y * scale);
    ({ score, food } = await panel.waitFor((facts) => facts.score > score));
  }
}

/**
 * Plays a new game until it has something to lose: a point, or in the puzzle a move and a hint.
 * It is left playing, on a stopped clock. A grid snake has to be on a board that wraps.
 */
export async function earnSomething(panel: Panel, game: GameId) {
  await panel.clock.stop();
  if (game === 'trail') await eatDoughnuts(panel, 1);
  else if (game === 'puzzle') {
    await begin(panel, game);
    await panel.press('t');
    await new PuzzlePage(panel).waitForStat('Moves', '1');
  } else if (GAMES[game].isTurnBased) await begin(panel, game);
  else if (game === 'racer') {
    await panel.press('ArrowDown');
    await panel.pass(2000);
    await drivePast(9, panel, (lane, facts) =>
      tapToward(panel, lane, facts).then(() => panel.pass(250)),
    );
  } else {
    // Along its row to the apple's column, and then down that, each in one stretch.
    const stepMs = game === 'snake' ? 250 : 1000 / 12;
    const side = game === 'snake' ? 17 : 25;
    const { head, food } = await panel.read();
    for (const [key, axis] of [
      ['ArrowRight', 'x'],
      ['ArrowDown', 'y'],
    ]) {
      await panel.press(key);
      await panel.pass(Math.ceil((((food[axis] - head[axis] + side) % side) * stepMs) / 5) * 5);
    }
    await panel.waitFor({ score: 1 });
  }
}

/** Ends a game of Trail, by leading the snake in loops once it is long enough. */
export async function crossTrail(panel: Panel) {
  await eatDoughnuts(panel, 5);
  const box = (await panel.frame.getByRole('application').boundingBox())!;
  const scale = box.width / FIELD.width;
  for (let step = 0; (await panel.read()).phase !== 'over'; step++) {
    const [x, y] = [
      400 + (step % 100) * 4 + 36 * Math.cos(step / 2),
      360 + 36 * Math.sin(step / 2),
    ];
    await panel.frame.page().mouse.move(box.x + x * scale, box.y + y * scale);
    await panel.pass(20);
  }
}
