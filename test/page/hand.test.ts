import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { FIELD } from '../../webview/games/trail/rules/field';
import { begin, pause } from '../players/anyGame';
import { JigsawPage } from '../players/jigsawPage';
import { NonogramPage } from '../players/nonogramPage';
import { middleOf } from '../../webview/base/area';
import { drivePast, laneWith } from '../players/racerDriver';
import { checkReplays } from '../players/replaying';
import { leadToward, REST } from '../players/snakeBots';
import { useGamePages } from '../support/gamePage';
import { until } from '../support/until';
import { ScriptedHand, scriptWithScriptedHand } from './scriptedHand';

const SMALL = { width: 17, height: 17 };
const LANES = { width: 8, height: 8 };

describe('play by hand, from scripted readings', () => {
  const desk = useGamePages({ scriptOf: scriptWithScriptedHand });

  /** Opens a game, and starts it by holding up a hand. */
  async function start(game, deal, board, at) {
    const panel = await desk.open(game, deal);
    const hand = new ScriptedHand(panel, board);
    await panel.useCamera();
    await hand.holdAt(at, 500);
    assert.equal((await panel.read()).phase, 'ready');
    await panel.passUntil({ phase: 'playing' });
    return { panel, hand };
  }

  /** Rests the fingertip on a button, and pinches. */
  async function pinch(panel, name) {
    await panel.readCard();
    const { x, y, width, height } = await panel.button(name).boundingBox();
    const [hand, middle] = [new ScriptedHand(panel), { x: x + width / 2, y: y + height / 2 }];
    await hand.holdOver(middle);
    assert.match(await panel.button(name).getAttribute('class'), /pointed-at/);
    await hand.holdOver(middle, { pinch: true });
  }

  it('eats 10 apples in Snake, and lists them as played by hand', async () => {
    const { panel, hand } = await start('snake', { mode: 'normal.small.solid' }, SMALL, REST);
    for (let facts; (facts = await panel.read()).score < 10;) {
      assert.equal(facts.phase, 'playing');
      await hand.holdAt(leadToward(facts), 500);
    }
    await pause(panel);
    await desk.sidebarShows(/^Small, Hand, Best 10/);
  });

  it('pauses Snake for a lost hand, goes on when it is back, and ends with Esc', async () => {
    const { panel, hand } = await start('snake', { mode: 'normal.small.wrap' }, SMALL, REST);
    await hand.leave(400);
    assert.equal((await panel.read()).phase, 'playing');
    await hand.leave(200);
    await panel.frame.locator('.card').getByText('No hand is playing').waitFor();
    await hand.holdAt(REST, 2000);
    assert.equal((await panel.read()).phase, 'playing');
    await panel.press('Escape');
    await panel.waitFor({ phase: 'paused', camera: 'off' });
  });

  it('starts and resumes nothing with a hand that is in doubt', async () => {
    const panel = await desk.open('snake', { mode: 'normal.small.wrap' });
    const hand = new ScriptedHand(panel, SMALL);
    await panel.useCamera();
    for (const phase of ['ready', 'paused']) {
      await hand.holdAt(REST, 3000, { isConfirmed: false });
      assert.equal((await panel.read()).phase, phase);
      await hand.holdAt(REST, 3000);
      assert.equal((await panel.read()).phase, 'playing');
      await hand.leave(600);
    }
  });

  it('steers the Racer past 30 rows, and replays the run', async () => {
    const { panel, hand } = await start('racer', {}, LANES, { x: 4.5, y: 3 });
    const steer = (lane) => hand.holdAt({ x: lane + 0.5, y: 3 }, 500);
    await drivePast(30, panel, steer);
    for (let facts; (facts = await panel.read()).phase !== 'over';) {
      await steer(laneWith('X', facts));
    }
    await hand.leave(100);
    await checkReplays(panel);
    await desk.sidebarShows(/^Standard, Hand, Best \d\d/);
  });

  it('eats 5 doughnuts in the Trail, and lists the score', async () => {
    const { panel, hand } = await start('trail', {}, FIELD, { x: 640, y: 300 });
    for (let eaten = 0; eaten < 5; eaten++) await hand.holdAt((await panel.read()).food, 100);
    await pause(panel);
    await desk.sidebarShows(/^Standard, Hand, Best 5/);
  });

  it('solves a jigsaw by pinching its pieces', async () => {
    const panel = await desk.open('jigsaw', { mode: '12' });
    const hand = new ScriptedHand(panel);
    await panel.useCamera();
    await new JigsawPage(panel).followHints(1, async (from, to) => {
      await hand.holdOver(from, { pinch: true });
      await hand.holdOver(to, { pinch: true });
      await hand.holdOver(to);
    });
    await panel.waitFor({ phase: 'over' });
    await desk.sidebarShows(/^12 pieces, Hand/);
  });

  it('marks a nonogram by pinches, with either pen', async () => {
    const panel = await desk.open('nonogram', { mode: '10' });
    const [hand, game] = [new ScriptedHand(panel), new NonogramPage(panel)];
    await panel.useCamera();
    async function pinchAlong(...points) {
      for (const [x, y] of points) await hand.holdOver({ x, y }, { pinch: true });
      await hand.holdOver({ x: points.at(-1)[0], y: points.at(-1)[1] });
    }
    await pinchAlong(await game.middleOf(2, 4), await game.middleOf(5, 4));
    const corner = middleOf(await panel.button('Cross out instead of filling').boundingBox());
    await pinchAlong([corner.x, corner.y]);
    await pinchAlong(await game.middleOf(7, 4));
    assert.equal((await game.marks())[4], '..####.x..');
    await until(() => desk.host.latest('nonogram').input === 'hand');
  });

  it('goes from a pause to another game by a pinch', async () => {
    const panel = await desk.open('snake');
    await begin(panel, 'snake');
    await pause(panel);
    await panel.useCamera();
    await pinch(panel, 'Other games');
    await panel.readCard();
    await pinch(panel, 'Racer');
    const { game } = await until(() => desk.sent.find(({ type }) => type === 'openGame'));
    assert.equal(game, 'racer');
  });

  it('plays again from the end screen by a pinch', async () => {
    const { panel } = await start('racer', {}, LANES, { x: 1.5, y: 3 });
    await panel.passUntil({ phase: 'over' }, 1000);
    await panel.readCard();
    await pinch(panel, 'Play again');
    await panel.waitFor({ phase: 'ready', score: 0 });
  });
});
