import { distance, plus, type Point } from '../../base/geometry';
import { type Landmarks, palmCentre, palmSize } from '../landmarks';
import { fromRegion, type Region, regionOfPalm } from '../region';
import { times } from '../vectors';

export const PALM_INPUT_SIDE = 192;

/** The palm model makes some guesses for each cell of two grids, the finer one first. */
const GRIDS = [
  { cells: 24, guesses: 2 },
  { cells: 12, guesses: 6 },
];
const ANCHORS: readonly Point[] = GRIDS.flatMap(({ cells, guesses }) =>
  Array.from({ length: cells * cells * guesses }, (_, index) => {
    const cell = Math.floor(index / guesses);
    return { x: ((cell % cells) + 0.5) / cells, y: (Math.floor(cell / cells) + 0.5) / cells };
  }),
);

/** A guess is nine pairs of numbers, in pixels of the model's input. These are the ones used. */
const PAIRS = { centre: 0, size: 1, wrist: 2, middleKnuckle: 4 };
const NUMBERS_A_GUESS = 18;

export interface Palm {
  readonly region: Region;
  readonly logOdds: number;
}

export const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/**
 * The likeliest palm that is no part of a known hand, whose fingers may pass for one. `guesses` and
 * `logits` are the palm model's two outputs for the region `searched`.
 */
export function likeliestPalm(
  [guesses = [], logits = []]: readonly (readonly number[] | undefined)[],
  searched: Region,
  known: readonly Landmarks[],
  confidence: number,
): Palm | undefined {
  let best: Palm | undefined;
  const least = logOdds(confidence);
  for (const [index, anchor] of ANCHORS.entries()) {
    const logit = logits[index] ?? -Infinity;
    if (logit < (best?.logOdds ?? least)) continue;
    const pair = (which: number): Point => {
      const at = index * NUMBERS_A_GUESS + 2 * which;
      return times({ x: guesses[at] ?? 0, y: guesses[at + 1] ?? 0 }, 1 / PALM_INPUT_SIDE);
    };
    const place = (which: number): Point => fromRegion(searched, plus(anchor, pair(which)));
    const centre = place(PAIRS.centre);
    const side = pair(PAIRS.size).x * searched.side;
    if (known.some((hand) => distance(palmCentre(hand), centre) < palmSize(hand))) continue;
    const region = regionOfPalm(centre, side, place(PAIRS.wrist), place(PAIRS.middleKnuckle));
    best = { region, logOdds: logit };
  }
  return best;
}
