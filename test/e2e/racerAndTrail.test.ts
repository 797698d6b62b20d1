import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import { STANDARD } from '../../src/common/modes';
import { FIELD } from '../../webview/games/trail/rules/field';
import { between, clamp, distance } from '../../webview/base/geometry';
import { needsData } from '../support/data';
import { useEditor } from '../support/editor';
import { connectGamepad } from '../support/gamepad';
import { Hand } from '../support/hand';
import type { Panel, Point } from '../support/panel';
import { touchOn } from '../support/touch';
import { until } from '../support/until';
import { secondChances } from './anyGame';
import { testHandMenus } from './handMenus';
import { carColumn, drivePast, laneWith, tapToward } from './racerDriver';

const SEED = 3;

/** The palm in the photo is this many of the Racer's columns to the right of the fingertip. */
const PALM_OFFSET = 0.45;

describe('Racer and Snake (Trail)', () => {
  const editor = useEditor();

  afterEach(async () => {
    await editor.camera.show();
    await editor.closeTabs();
  });

  const deal = (game: 'racer' | 'trail') => editor.deal(game, STANDARD, SEED);

  async function expectInSidebar(game: string, score: number) {
    await editor.showScores();
    const best = async () => (await editor.rows()).find(({ label }) => label === game)?.description;
    await until(best, (description) => description?.match(/\d+/g)?.includes(`${score}`));
  }

  const board = (panel: Panel) => panel.frame.getByRole('application');
  const near = (panel: Panel, point: Point) =>
    panel.waitFor(({ head }) => distance(head!, point) < 5);

  describe('by keys', () => {
    it('drives the Racer past 60 rows, crashes it, and lists the score', async () => {
      const panel = await deal('racer');
      await drivePast(60, panel, (lane, facts) =>
        facts.phase === 'ready' ? panel.press('ArrowDown') : tapToward(panel, lane, facts),
      );
      const ram = async () => {
        const facts = await panel.read();
        if (facts.phase === 'playing') await tapToward(panel, laneWith('X', facts), facts);
        return facts;
      };
      const { score, matrix } = await until(ram, ({ phase }) => phase === 'over');
      assert.match(matrix!.slice(-8), /XC|CX/);
      await panel.frame.getByText('Game Over').first().waitFor();
      await expectInSidebar('Racer', score);
    });
  });

  describe('by the moved photo of a hand', () => {
    needsData();

    it('steers the Racer past 30 rows', async () => {
      const panel = await deal('racer');
      const hand = new Hand(editor.camera, panel, { width: 8, height: 8 });
      let palm = 4.5;
      const moveToward = (lane: number) => {
        palm += clamp(lane + 0.5 - palm, -0.7, 0.7);
        return hand.jumpTo({ x: palm - PALM_OFFSET, y: 3 });
      };
      await moveToward(4);
      await panel.useCamera();
      await panel.waitFor({ phase: 'playing' });
      await drivePast(30, panel, moveToward);
    });

    it('eats 5 doughnuts in the Trail, and lists the score', async () => {
      const panel = await deal('trail');
      const hand = new Hand(editor.camera, panel, FIELD);
      let tip = { x: 640, y: 300 };
      await hand.jumpTo(tip);
      await panel.useCamera();
      await panel.waitFor({ phase: 'playing' });
      const playAgain = secondChances(panel);
      const chase = async () => {
        const { phase, head, food, score } = await panel.read();
        if (phase === 'over' && score < 5) await playAgain();
        // After a lost hand, play goes on from the head.
        const goal = phase === 'playing' ? food! : head!;
        tip = between(tip, goal, Math.min(1, 60 / distance(tip, goal)));
        await hand.jumpTo(tip);
        return score;
      };
      await until(chase, (score) => score >= 5, 90_000);
      await editor.camera.show();
      const { score } = await panel.waitFor(({ phase }) => phase === 'paused' || phase === 'over');
      await editor.closeTabs();
      await expectInSidebar('Snake (Trail)', score);
    });
  });

  describe('by gamepad', () => {
    it('steers the Racer with the pad and the stick', async () => {
      const panel = await deal('racer');
      const gamepad = await connectGamepad(panel);
      await gamepad.hold('left');
      await panel.waitFor((facts) => facts.phase === 'playing' && carColumn(facts) === 1);
      await gamepad.release('left');
      await gamepad.tilt(1, 0);
      await panel.waitFor((facts) => carColumn(facts) === 6);
    });

    it('sets the Trail gliding, and turns it', async () => {
      const panel = await deal('trail');
      const gamepad = await connectGamepad(panel);
      await gamepad.press('up');
      await near(panel, { x: 640, y: 20 });
      await gamepad.tilt(-1, 0);
      await near(panel, { x: 20, y: 20 });
    });
  });

  describe('by touch and mouse', () => {
    it('steers the Racer to the touched lane', async () => {
      const panel = await deal('racer');
      const finger = await touchOn(board(panel));
      await finger.down({ x: 1.5 / 8, y: 0.55 });
      await panel.waitFor((facts) => facts.phase === 'playing' && carColumn(facts) === 1);
      await finger.move({ x: 5.5 / 8, y: 0.55 });
      await panel.waitFor((facts) => carColumn(facts) === 5);
      await finger.up();
    });

    it('leads the Trail by touch, with no line to where the finger comes down again', async () => {
      const panel = await deal('trail');
      const finger = await touchOn(board(panel));
      const onBoard = ({ x, y }: Point) => ({ x: x / FIELD.width, y: y / FIELD.height });
      await finger.down(onBoard({ x: 40, y: 40 }));
      const { food } = await near(panel, { x: 40, y: 40 });
      await finger.move(onBoard(food!));
      const { score } = await near(panel, food!);
      assert.ok(score >= 1);
      await finger.up();

      await finger.swipe(onBoard({ x: 1240, y: 40 }), onBoard({ x: 1240, y: 680 }));
      await panel.frame.evaluate(() => new Promise(requestAnimationFrame));
      assert.ok(distance((await panel.read()).head!, food!) < 5);
      await finger.swipe(onBoard(food!), onBoard({ x: 40, y: 680 }));
      await near(panel, { x: 40, y: 680 });
    });

    it('ends the Trail when the mouse loops over the body', async () => {
      const panel = await deal('trail');
      const box = (await board(panel).boundingBox())!;
      const scale = box.width / FIELD.width;
      const moveTo = async ({ x, y }: Point) => {
        await editor.page.mouse.move(box.x + x * scale, box.y + y * scale);
        return panel.waitFor(
          ({ head, phase }) => phase !== 'playing' || distance(head!, { x, y }) < 5,
        );
      };
      await board(panel).click({ position: { x: 20, y: 20 } });
      let facts = await panel.waitFor({ phase: 'playing' });
      while (facts.score < 7 && facts.phase === 'playing') facts = await moveTo(facts.food!);
      const loop = [
        [400, 50],
        [700, 50],
        [700, 10],
        [650, 10],
      ];
      for (const [x, y] of loop) facts = await moveTo({ x: x!, y: y! });
      assert.equal(facts.phase, 'playing');
      assert.equal((await moveTo({ x: 650, y: 400 })).phase, 'over');
      await panel.frame.getByText('where it crossed').first().waitFor();
    });
  });

  describe('by a hand on the cards', () => testHandMenus(editor));

  describe('after all that', () => {
    it('has left no error in the console or the log', () => {
      assert.deepEqual(editor.errors(), []);
    });
  });
});
