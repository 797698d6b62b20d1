import { t } from '@vscode/l10n';
import type { Deal } from '../../../src/common/deal';
import type { Mode } from '../../../src/common/modes';
import { PUZZLE_MODES, PUZZLE_SPRINT } from '../../../src/common/games/puzzle';
import { resumeRandom, seedRandom, type Random } from '../../base/random';
import { at, hasAlikeTiles } from './rules/board';
import { dealBoard, type MoveKind } from './rules/deal';
import type { PlayableImage } from '../../images/opening';
import { drawnImage } from '../../images/drawn';
import type { ImageSource, Suits } from '../../images/source';
import type { ImageRef } from '../../images/reference';
import { parOf } from './rules/solver/solve';
import { beginRun, CAMPAIGN_SECONDS, CAMPAIGN_SIZE, type Level, type State } from './rules/state';

function tellsTilesApart(image: PlayableImage, size: number): boolean {
  return new Set(image.likeness(size)).size > 1;
}

/** With tiles that look alike a win would be no record, so Arcade picks no such image. */
function countsAt(size: number): Suits {
  return (image) => !hasAlikeTiles(image.likeness(size));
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
    private readonly source: Pick<ImageSource, 'another' | 'forDeal' | 'load' | 'next'>,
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
      // The levels are shuffled while the host looks for the first image.
      const picking = this.source.another(seed, [], countsAt(CAMPAIGN_SIZE));
      const standIns = CAMPAIGN_SECONDS.map((seconds, index) => ({
        ...this.cut(drawnImage(seed + index), CAMPAIGN_SIZE, 'swap', random),
        limitMs: seconds * 1000,
      }));
      const first = this.take(await picking);
      return beginRun(
        standIns.map((level, index) => ({
          ...level,
          ...(index > 0 ? { isStandIn: true } : first),
        })),
      );
    }
    const { size = CAMPAIGN_SIZE, moves } = mode.choices ?? {};
    const image = await this.source.forDeal(deal, countsAt(Number(size)));
    const level = this.cut(image, Number(size), moves === 'slide' ? 'slide' : 'swap', random);
    return beginRun([mode === PUZZLE_SPRINT ? { ...level, sprint: true } : level]);
  }

  /** The levels, with an image picked for each stand-in. Its shuffle holds, as neither has tiles alike. */
  async filled({ levels }: State): Promise<Level[]> {
    const filled: Level[] = [];
    for (const { isStandIn, ...level } of levels) {
      const others = filled.map(({ picture }) => picture);
      const seed = 'drawn' in level.picture ? level.picture.drawn : 0;
      const image = isStandIn && (await this.source.next(seed, others, countsAt(CAMPAIGN_SIZE)));
      filled.push(image ? { ...level, ...this.take(image) } : level);
    }
    return filled;
  }

  /** A level to take the place of a campaign's present one, on an image that it does not have. */
  async another({ levels, level }: State, seed: number): Promise<Level> {
    const image = await this.source.another(
      seed,
      levels.map(({ picture }) => picture),
      countsAt(CAMPAIGN_SIZE),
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
    return { ...this.take(image), deal, par: parOf(deal), alike: hasAlikeTiles(looks) };
  }

  private take(image: PlayableImage): Pick<Level, 'picture' | 'name' | 'aspect'> {
    this.images.set(image.ref, image);
    return { picture: image.ref, name: image.name, aspect: image.aspect };
  }
}
