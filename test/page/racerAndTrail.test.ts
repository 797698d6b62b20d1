import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { distance } from '../../webview/base/geometry';
import { FIELD } from '../../webview/games/trail/rules/field';
import { carColumn, drivePast, laneWith, tapToward } from '../players/racerDriver';
import { connectGamepad } from '../support/gamepad';
import { useGamePages } from '../support/gamePage';
import type { Panel, Point } from '../support/panel';
import { touchOn } from '../support/touch';

describe('Racer and Snake (Trail)', () => {
  const desk = useGamePages();
  const deal = desk.open;
  const board = (panel: Panel) => panel.frame.getByRole('application');
  const near = (panel: Panel, point: Point) =>
    panel.passUntil(({ head }) => distance(head!, point) < 5, 500);

  describe('by keys', () => {
    it('drives the Racer past 60 rows, crashes it, and lists the score', async () => {
      const panel = await deal('racer');
      await panel.press('ArrowDown');
      const steer = async (lane, facts) => {
        await tapToward(panel, lane, facts);
        await panel.pass(lane === carColumn(facts) ? 450 : 100);
      };
      await drivePast(60, panel, steer);
      for (let facts; (facts = await panel.read()).phase === 'playing';) {
        await steer(laneWith('X', facts), facts);
      }
      const { score, matrix } = await panel.waitFor({ phase: 'over' });
      assert.match(matrix!.slice(-8), /XC|CX/);
      await panel.frame.getByText('Game Over').first().waitFor();
      await desk.sidebarShows(new RegExp(`^Racer, Best ${score}, 1 played`));
    });
  });

  describe('by gamepad', () => {
    it('steers the Racer with the pad and the stick', async () => {
      const panel = await deal('racer');
      const gamepad = await connectGamepad(panel);
      await gamepad.hold('left');
      await panel.passUntil((facts) => facts.phase === 'playing' && carColumn(facts) === 1);
      await gamepad.release('left');
      await gamepad.tilt(1, 0);
      await panel.passUntil((facts) => carColumn(facts) === 6);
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
      await panel.passUntil((facts) => facts.phase === 'playing' && carColumn(facts) === 1);
      await finger.move({ x: 5.5 / 8, y: 0.55 });
      await panel.passUntil((facts) => carColumn(facts) === 5);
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
      await panel.nextFrame();
      assert.ok(distance((await panel.read()).head!, food!) < 5);
      await finger.swipe(onBoard(food!), onBoard({ x: 40, y: 680 }));
      await near(panel, { x: 40, y: 680 });
    });

    it('ends the Trail when the mouse loops over the body', async () => {
      const panel = await deal('trail');
      const box = (await board(panel).boundingBox())!;
      const scale = box.width / FIELD.width;
      const moveTo = async ({ x, y }: Point) => {
        await panel.frame.page().mouse.move(box.x + x * scale, box.y + y * scale);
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
});
