import { t } from '@vscode/l10n';
import type { Deal } from '../../../src/common/deal';
import type { Mode } from '../../../src/common/modes';
import { PUZZLE_MODES, PUZZLE_SPRINT } from '../../../src/common/games/puzzle';
import { resumeRandom, seedRandom, type Random } from '../../base/random';
import { at, hasAlikeTiles, isSolved } from './rules/board';
import { dealBoard, type MoveKind } from './rules/deal';
import type { PlayableImage } from '../../images/opening';
import type { ImageSource } from '../../images/source';
import type { ImageRef } from '../../images/reference';
import { parOf } from './rules/solver/solve';
import { beginRun, CAMPAIGN_SECONDS, CAMPAIGN_SIZE, type Level, type State } from './rules/state';

function tellsTilesApart(image: PlayableImage, size: number): boolean {
  return new Set(image.likeness(size)).size > 1;
}

/** A pattern can repeat in step with the tiles at one size, and be a good puzzle at another. */
function looksOf(image: PlayableImage, size: number): number[] {
  if (tellsTilesApart(image, size)) return image.likeness(size);
  const message = t(
    'All tiles of “{0}” look the same at {1}. Choose another size.',
    image.name,
    `${size}×${size}`,
  );
  const instead = PUZZLE_MODES.find(({ choices }) =>
    tellsTilesApart(image, Number(choices?.size)),
  )?.id;
  throw Object.assign(new Error(message), { instead });
}

/** Turns images into levels, and holds their pixels, which a state does not. */
export class Levels {
  /** By the identity of a level's `picture`, so that pixels go with the last state that shows them. */
  private readonly images = new WeakMap<ImageRef, PlayableImage>();

  constructor(
    private readonly source: Pick<ImageSource, 'another' | 'forDeal' | 'reload' | 'several'>,
  ) {}

  imageOf(level: Level): PlayableImage {
    const image = this.images.get(level.picture);
    if (!image) throw new Error(`The picture ${level.name} has not been loaded.`);
    return image;
  }

  async deal(deal: Deal, mode: Mode): Promise<State> {
    const { seed } = deal;
    const random = resumeRandom(seedRandom(seed));
    if (mode.levels) {
      const images = await this.source.several(CAMPAIGN_SECONDS.length, seed);
      return beginRun(
        CAMPAIGN_SECONDS.map((seconds, index) => ({
          ...this.cut(at(images, index), CAMPAIGN_SIZE, 'swap', random),
          limitMs: seconds * 1000,
        })),
      );
    }
    const image = await this.source.forDeal(deal);
    const { size = CAMPAIGN_SIZE, moves } = mode.choices ?? {};
    const level = this.cut(image, Number(size), moves === 'slide' ? 'slide' : 'swap', random);
    return beginRun([mode === PUZZLE_SPRINT ? { ...level, sprint: true } : level]);
  }

  /** A level to take the place of a campaign's present one, on an image that it does not have. */
  async another({ levels, level }: State, seed: number): Promise<Level> {
    const image = await this.source.another(
      seed,
      levels.map(({ picture }) => picture),
    );
    const cut = this.cut(image, CAMPAIGN_SIZE, 'swap', resumeRandom(seedRandom(seed)));
    return { ...cut, limitMs: at(levels, level).limitMs };
  }

  /** Loads the images of a saved game again. A file may have changed or gone since. */
  async restore(state: State): Promise<State> {
    const levels = await Promise.all(
      state.levels.map(async (level, index) => (index < state.level ? level : this.reload(level))),
    );
    const { looks } = at(levels, state.level).deal;
    // A level that was solved stays solved, whatever its image has become.
    if (isSolved(state.board)) return { ...state, levels };
    const sameLooks = looks.every((look, tile) => look === state.board.looks[tile]);
    return {
      ...state,
      levels,
      board: { ...state.board, looks },
      plan: sameLooks ? state.plan : [],
    };
  }

  private cut(image: PlayableImage, size: number, kind: MoveKind, random: Random): Level {
    const looks = looksOf(image, size);
    const deal = dealBoard(size, kind, looks, random);
    this.images.set(image.ref, image);
    return {
      picture: image.ref,
      name: image.name,
      aspect: image.aspect,
      deal,
      par: parOf(deal),
      alike: hasAlikeTiles(looks),
    };
  }

  /** The level keeps its own reference, so that a file that comes back is used again. */
  private async reload(level: Level): Promise<Level> {
    const { size } = level.deal;
    const image = await this.source.reload(level.picture, (found) => looksOf(found, size));
    const deal = { ...level.deal, looks: looksOf(image, size) };
    this.images.set(level.picture, image);
    const alike = level.alike || hasAlikeTiles(deal.looks);
    return {
      ...level,
      name: image.name,
      aspect: image.aspect,
      deal,
      par: parOf(deal),
      alike,
    };
  }
}
