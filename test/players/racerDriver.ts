import assert from 'node:assert/strict';
import type { Facts, Panel } from '../support/panel';

const LANES = [1, 2, 3, 4, 5, 6];
const UNSCORED_ROWS = 8;

export const carColumn = ({ matrix }: Facts) => matrix!.slice(-8).indexOf('C');

/** The nearest lane in which the next obstacle has this LED: `.` to pass it, `X` to hit it. */
export function laneWith(led: '.' | 'X', facts: Facts): number {
  const car = carColumn(facts);
  const ahead = facts.matrix!.split('/').slice(0, -1);
  const next = ahead.findLast((row) => row.includes('X'));
  const lanes = LANES.filter((lane) => next?.[lane] === led);
  return lanes.sort((a, b) => Math.abs(a - car) - Math.abs(b - car))[0] ?? car;
}

/** Taps a key toward a lane, unless an obstacle alongside is in the way. */
export async function tapToward(panel: Panel, lane: number, facts: Facts): Promise<void> {
  const car = carColumn(facts);
  const side = Math.sign(lane - car);
  if (side === 0 || facts.matrix!.slice(-8)[car + side] === 'X') return;
  const key = side < 0 ? 'ArrowLeft' : 'ArrowRight';
  const { keyboard } = panel.frame.page();
  // Sent together, so that a busy machine cannot stretch the tap into a held key.
  await Promise.all([keyboard.down(key), keyboard.up(key)]);
  await panel.waitFor((now) => carColumn(now) !== car || now.phase === 'over');
}

/** Reads the page and steers through each gap, until the car has passed more than these rows. */
export async function drivePast(
  rows: number,
  panel: Panel,
  steer: (lane: number, facts: Facts) => Promise<void>,
): Promise<void> {
  for (let facts: Facts; (facts = await panel.read()).score + UNSCORED_ROWS <= rows;) {
    assert.notEqual(facts.phase, 'over', `The car crashed: ${facts.matrix}`);
    await steer(laneWith('.', facts), facts);
  }
}
