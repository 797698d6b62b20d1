import { t } from '@vscode/l10n';
import type { Deal } from '../../../src/common/deal';
import type { Mode } from '../../../src/common/modes';
import { PUZZLE_MODES, PUZZLE_SPRINT } from '../../../src/common/games/puzzle';
import { resumeRandom, seedRandom, type Random } from '../../base/random';
import { at, hasAlikeTiles } from './rules/board';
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
    private readonly source: Pick<ImageSource, 'another' | 'forDeal' | 'load' | 'several'>,
  ) {}

  imageOf(level: Level): PlayableImage {
    const image = this.images.get(level.picture);
    if (!image) throw new Error(`The image ${level.name} has not been loaded.`);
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

  async load({ levels, level }: State): Promise<void> {
    const load = async ({ picture }: Level): Promise<unknown> =>
      this.images.set(picture, await this.source.load(picture));
    await Promise.all(levels.slice(level).map(load));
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
}
