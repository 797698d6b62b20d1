import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import { between, clamp, distance } from '../../../webview/base/geometry';
import { FIELD } from '../../../webview/games/trail/rules/field';
import { drivePast } from '../../players/racerDriver';
import { needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { Hand } from '../../support/hand';
import { until } from '../../support/until';
import { testHandMenus } from './handMenus';

const SEED = 3;

/** The palm in the photo is this many of the Racer's columns to the right of the fingertip. */
const PALM_OFFSET = 0.45;

describe('Racer and Snake (Trail)', () => {
  const editor = useEditor();

  afterEach(async () => {
    await editor.camera.show();
    await editor.closeTabs();
  });

  const deal = (game: 'racer' | 'trail') => editor.deal(game, 'standard', SEED);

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
      const chase = async () => {
        const { phase, head, food, score } = await panel.read();
        assert.ok(phase !== 'over' || score >= 5, `The snake crossed itself at ${score}.`);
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
      await editor.findInSidebar(new RegExp(`^Snake .Trail., Best ${score},`));
    });
  });

  describe('by a hand on the cards', () => testHandMenus(editor));

  describe('after all that', () => {
    it('has left no error in the console or the log', () => {
      assert.deepEqual(editor.errors(), []);
    });
  });
});
