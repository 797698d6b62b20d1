import type { Marks } from '../../../../src/common/medals';
import { solve } from './solver';
import type { State } from './state';

const SPRINT_POINTS = 1000;
/** Par is a first look, and then this long for each line in which the solver finds something. */
const PAR_SECONDS = { firstLook: 30, step: 3 };
const PARS = [2.6, 1.6, 1] as const;

/** What a sprint would score if it were solved now. */
export function sprintPoints({ clockMs }: State): number {
  return Math.max(1, SPRINT_POINTS - Math.floor(clockMs / 1000));
}

/** A plain block, say. Its time would stand as a record that no real grid could beat. */
export function fillsItselfIn({ picture: { clues, origin } }: State): boolean {
  return 'image' in origin && clues.every(({ length }) => length <= 1) && solve(clues).passes <= 2;
}

export function marksOf({ picture }: State): Marks {
  const par = PAR_SECONDS.firstLook + PAR_SECONDS.step * solve(picture.clues).steps;
  const at = (pars: number): number => Math.round(SPRINT_POINTS - pars * par);
  return [at(PARS[0]), at(PARS[1]), at(PARS[2])];
}
