import fc from 'fast-check';
import { modeOf } from '../../../src/common/catalog';
import { dealBoard, type MoveKind } from '../../../webview/games/puzzle/rules/deal';
import { Levels } from '../../../webview/games/puzzle/levels';
import type { ImageRef } from '../../../webview/images/reference';
import type { PlayableImage } from '../../../webview/images/opening';
import { rules, type Intent } from '../../../webview/games/puzzle/rules';
import {
  beginRun,
  PREVIEW_MS,
  shownHint,
  type State,
} from '../../../webview/games/puzzle/rules/state';
import { parOf, solve } from '../../../webview/games/puzzle/rules/solver/solve';
import { placesOf } from '../../../webview/base/grid';
import { resumeRandom, seedRandom } from '../../../webview/base/random';

export const MODES = ['swap', 'slide'] as const;
export const FILE = { uri: 'file:///cat.png', name: 'cat.png' };

export const seeded = (numRuns: number) => ({ seed: 20261225, numRuns });
export const seeds = fc.nat(2 ** 25 - 1);

/** `'aaabcaaaa'` has two tiles of its own on a flat ground. */
export const looksFrom = (kinds: string | unknown[]) =>
  [...kinds].map((kind, _, all) => all.indexOf(kind));

/** Photos, logos on a flat ground, and patterns of a few kinds of tile. */
const anyLooks = (size: number) => {
  const length = { minLength: size * size, maxLength: size * size };
  const logo = fc.array(fc.boolean(), length).map((flat) => flat.map((is, tile) => is || tile));
  return fc
    .oneof(fc.constant(placesOf(size)), logo, fc.array(fc.nat(3), length))
    .map(looksFrom)
    .filter((looks) => new Set(looks).size > 1);
};

export const deal = (size: number, kind: MoveKind, seed: number, looks = placesOf(size)) =>
  dealBoard(size, kind, looks, resumeRandom(seedRandom(seed)));

export const anyDeal = (size: number, kind: MoveKind) =>
  fc.tuple(seeds, anyLooks(size)).map(([seed, looks]) => deal(size, kind, seed, looks));

export const afterPreview = (state: State) => rules.advance(state, PREVIEW_MS);

/** A single picture whose tiles are out. */
export function playing(board: State['board']): State {
  const level = { picture: { drawn: 0 }, name: 'Test', aspect: 1, alike: false };
  return afterPreview(beginRun([{ ...level, deal: board, par: parOf(board) }]));
}

export const act = (state: State, ...intents: Intent[]) => intents.reduce(rules.act, state);

export const click = (state: State, ...places: number[]) =>
  act(state, ...places.map((place) => ({ type: 'pick', place }) as const));

const make = (state: State, { from, to }: State['done'][number]) =>
  state.board.gap === undefined ? click(state, from, to) : click(state, from);

export function followHint(state: State): State {
  const hinted = act(state, { type: 'hint' });
  return make(hinted, shownHint(hinted)!);
}

export const solveUnaided = (state: State) => solve(state.board).reduce(make, state);

export const dealLevels = (levels: Levels, deal) => levels.deal(deal, modeOf('puzzle', deal.mode));

/** Levels on pictures without pixels. `file` gives the looks of the file, or throws. */
export function levelsOn(file = placesOf): Levels {
  const picture = (ref: ImageRef): PlayableImage => ({
    ref,
    name: 'file' in ref ? ref.file.name : `Drawn ${ref.drawn}`,
    aspect: 'file' in ref ? 1.5 : 1,
    canvas: () => ({ height: 'file' in ref ? 200 : 300 }) as HTMLCanvasElement,
    likeness: 'file' in ref ? file : placesOf,
  });
  return new Levels({
    load: async (ref) => picture(ref),
    forDeal: async ({ image, scene, seed }) =>
      picture(image ? { file: image } : { drawn: scene ?? seed }),
    another: async () => picture({ file: FILE }),
    next: async (seed) => picture({ file: { uri: `${seed}`, name: `${seed}.png` } }),
  });
}
