import assert from 'node:assert/strict';
import { between, type Direction, distance, OPPOSITE, STEP } from '../../webview/base/geometry';
import type { VirtualCamera } from '../support/camera';
import { type Board, Hand } from '../support/hand';
import type { Facts, Panel, Point } from '../support/panel';
import { until } from '../support/until';

/** Clear of the cards, whose buttons a resting finger would press. */
export const REST: Point = { x: 1, y: 2 };

/** Near the finger the snake minds its body, and from afar it does not. */
const LEASH_CELLS = 3;

/** Where a finger leads the snake to its food. */
export function leadToward({ head, food }: Facts): Point {
  const { x, y } = between(head, food, Math.min(1, LEASH_CELLS / distance(head, food)));
  return { x: x + 0.5, y: y + 0.5 };
}

/** Leads the snake with the photo of a hand, in real time, until it has eaten. */
export async function eatByHand(camera: VirtualCamera, panel: Panel, board: Board, apples: number) {
  const hand = new Hand(camera, panel, board);
  const lead = async () => {
    const facts = await panel.read();
    assert.notEqual(facts.phase, 'over', `The snake died: ${JSON.stringify(facts)}`);
    await hand.stepToward(facts.phase === 'ready' ? REST : leadToward(facts));
    return facts;
  };
  await until(lead, ({ score }) => score >= apples, 240_000);
}

interface Plan {
  size: number;
  /** The cells that an apple adds. */
  growth: number;
  /** The snake hunts apples until it has this many. */
  apples: number;
  /** It then comes to the centre heading right, and turns up and left within one step. */
  hairpin?: boolean;
}

/** Runs in the page, where it answers each step before the next however busy the machine is. */
function steer([plan, steps, opposite]: readonly [Plan, typeof STEP, typeof OPPOSITE]) {
  const main = document.querySelector('main')!;
  const read = (name: string) => {
    const [x, y] = main.dataset[name]!.split(',').map(Number);
    return { x: x!, y: y! };
  };
  const press = (key: string, code = key) => {
    for (const type of ['keydown', 'keyup']) {
      const event = new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true });
      document.activeElement!.dispatchEvent(event);
    }
  };
  const apart = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const path = [read('head')];
  const centre = path[0]!;
  let heading: Direction = 'right';
  let hairpinAt: Point | undefined;

  const beside = (way: Direction) => ({
    x: path[0]!.x + steps[way].x,
    y: path[0]!.y + steps[way].y,
  });
  const turn = (way: Direction) => {
    heading = way;
    press(`Arrow${way[0]!.toUpperCase()}${way.slice(1)}`);
  };
  const headFor = (goal: Point, body: Point[]) => {
    const isFree = (cell: Point) =>
      Math.min(cell.x, cell.y) >= 0 &&
      Math.max(cell.x, cell.y) < plan.size &&
      body.every((part) => apart(part, cell) > 0);
    const [best] = [heading, ...(Object.keys(steps) as Direction[])]
      .filter((way) => way !== opposite[heading] && isFree(beside(way)))
      .sort((a, b) => apart(beside(a), goal) - apart(beside(b), goal));
    if (best && best !== heading) turn(best);
  };

  const done = new Promise<Point | undefined>((resolve) => {
    const finish = () => {
      observer.disconnect();
      if (main.dataset.phase === 'playing') press(' ', 'Space');
      resolve(hairpinAt);
    };
    const observer = new MutationObserver(() => {
      const head = read('head');
      const score = Number(main.dataset.score);
      if (main.dataset.phase !== 'playing') return finish();
      if (apart(head, path[0]!) === 0) return;
      if (hairpinAt) return void (apart(head, hairpinAt) >= 4 && finish());
      // A slow frame may hold two steps.
      for (let left = apart(head, path[0]!); left > 0; left--) path.unshift(beside(heading));
      const body = path.slice(0, 1 + score * plan.growth);
      if (score < plan.apples) return headFor(read('food'), body);
      if (!plan.hairpin) return finish();
      const rowAboveIsFree = body.every(({ x, y }) => y !== head.y - 1 || Math.abs(x - head.x) > 5);
      if (heading !== 'right' || apart(head, centre) > 8 || !rowAboveIsFree) {
        return headFor(centre, body);
      }
      hairpinAt = head;
      turn('up');
      turn('left');
    });
    observer.observe(main, { attributeFilter: ['data-head', 'data-phase'] });
    turn('right');
  });
  return { done };
}

/** Plays from the ready screen by reading the page and pressing keys, as fast as its clock goes. */
export async function steerByKeys(panel: Panel, plan: Plan) {
  await panel.waitFor({ phase: 'ready' });
  return panel.frame.evaluateHandle(steer, [plan, STEP, OPPOSITE] as const);
}

/** The same, to the plan's end. It leaves the game paused, and returns where the hairpin began. */
export async function playByKeys(panel: Panel, plan: Plan): Promise<Point | undefined> {
  await panel.clock.stop();
  const bot = await steerByKeys(panel, plan);
  const end = await panel.passUntil(({ phase }) => phase !== 'playing', 1000);
  assert.equal(end.phase, 'paused', `The snake died: ${JSON.stringify(end)}`);
  return bot.evaluate(({ done }) => done);
}
