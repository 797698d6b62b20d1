import type { Action } from '../../input/actions';
import { clamp, type Point } from '../../base/geometry';
import type { Intent, Race } from './rules';
import { FIRST_LANE, LAST_LANE, SIZE } from './rules/track';

/**
 * How far past the edge of its lane a palm must go to leave it, in columns. A closing hand drifts
 * by about 0.3 before it counts as a fist, and by up to 0.5 in all.
 */
const PALM_SLACK = 0.35;
const FIST_SLACK = 0.5;

export function controls(action: Action, race: Race): Intent | undefined {
  switch (action.type) {
    case 'press':
    case 'release':
      return { type: 'key', direction: action.direction, down: action.type === 'press' };
    case 'palm':
      return byPalm(action.at.x, action.fist, race);
    case 'point':
      return action.input === 'hand' ? undefined : byTouch(action.at, race.touching);
    case 'grab':
      return action.input === 'hand' ? undefined : byTouch(action.at, true);
    case 'drop':
      return race.touching ? byTouch(action.at, false) : undefined;
    default:
      return undefined;
  }
}

function byPalm(x: number, fist: boolean, { target, boost }: Race): Intent {
  const slack = fist || boost ? FIST_SLACK : PALM_SLACK;
  const stays = target !== undefined && x >= target - slack && x <= target + 1 + slack;
  return { type: 'aim', lane: stays ? target : laneAt(x), boost: fist, touching: false };
}

function byTouch({ x, y }: Point, touching: boolean): Intent {
  return { type: 'aim', lane: laneAt(x), boost: touching && y < SIZE / 2, touching };
}

function laneAt(x: number): number {
  return clamp(Math.floor(x), FIRST_LANE, LAST_LANE);
}
