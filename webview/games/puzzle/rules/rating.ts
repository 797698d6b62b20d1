import type { Marks } from '../../../../src/common/medals';
import { solve } from './solver/solve';
import { elapsedMs, type Level, levelOf, movesMade, type State } from './state';

const SPRINT = { points: 100, perExtraMove: 3 };
const PACES = [7, 4.5, 2.5] as const;

/** Above 3×3 the fewest moves cannot be known, and par is what the hints take. */
export function parFor({ par, deal }: Level): number {
  return par ?? solve(deal).length;
}

export function starsOf(state: State, par: number): number {
  if (state.hinted) return 1;
  return 1 + [par, 1.5 * par].filter((most) => movesMade(state) <= most).length;
}

/** What a sprint would score if it were solved now. */
export function sprintPoints(state: State): number {
  const extraMoves = Math.max(0, movesMade(state) - parFor(levelOf(state)));
  const lost = Math.floor(elapsedMs(state) / 1000) + SPRINT.perExtraMove * extraMoves;
  return Math.max(1, SPRINT.points - lost);
}

export function marksOf(dealt: State): Marks {
  const at = (pace: number): number => Math.round(SPRINT.points - pace * parFor(levelOf(dealt)));
  return [at(PACES[0]), at(PACES[1]), at(PACES[2])];
}
