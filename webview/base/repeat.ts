import * as v from 'valibot';
import { type Direction, DirectionSchema } from './geometry';

const DELAY_MS = { first: 350, later: 90 };

/** A steering key that is held, and the time until it moves a cursor again. */
export const RepeatSchema = v.object({ direction: DirectionSchema, inMs: v.number() });
export type Repeat = v.InferOutput<typeof RepeatSchema>;

export function holding(direction: Direction): Repeat {
  return { direction, inMs: DELAY_MS.first };
}

/** Lets time pass for a held key, and takes a `step` if one is due. */
export function repeating<State extends { readonly repeat?: Repeat }>(
  state: State,
  passedMs: number,
  step: (state: State, direction: Direction) => State,
): State {
  if (!state.repeat) return state;
  const { direction, inMs } = state.repeat;
  if (inMs > passedMs) return { ...state, repeat: { direction, inMs: inMs - passedMs } };
  return { ...step(state, direction), repeat: { direction, inMs: DELAY_MS.later } };
}
