import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import * as v from 'valibot';

export const RandomStateSchema = v.pipe(v.array(v.number()), v.length(4));
export type RandomState = v.InferOutput<typeof RandomStateSchema>;

/** A generator to draw from within one step of the rules, which then store its `state()`. */
export interface Random {
  /** Both ends included. */
  integer(lowest: number, highest: number): number;
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  state(): RandomState;
}

export function seedRandom(seed: number): RandomState {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds, such as those of two days, would otherwise begin alike.
  generator.jump();
  return [...generator.getState()];
}

export function resumeRandom(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state);
  return {
    integer: (lowest, highest) => uniformInt(generator, lowest, highest),
    fraction: () => uniformFloat64(generator),
    state: () => [...generator.getState()],
  };
}
