import { t } from '@vscode/l10n';
import type { Setup } from '../../../src/common/deal';
import { messageOf } from '../../../src/common/text';
import { CAMPAIGN, PUZZLE_VARIATIONS } from '../../../src/common/modes';
import { resumeRandom, seedRandom, type Random } from '../../base/random';
import { at, hasAlikeTiles, isSolved } from './rules/board';
import { dealBoard, type Mode } from './rules/deal';
import type { Picture, PictureSource } from '../../images/source';
import type { PictureRef } from '../../images/reference';
import { parOf } from './rules/solver/solve';
import { beginRun, CAMPAIGN_SECONDS, CAMPAIGN_SIZE, type Level, type State } from './rules/state';

const STAND_IN: PictureRef = { drawn: 0 };

function aspectOf({ canvas }: Picture): number {
  return canvas.width / canvas.height;
}

function tellsTilesApart(picture: Picture, size: number): boolean {
  return new Set(picture.likeness(size)).size > 1;
}

/** A pattern can repeat in step with the tiles at one size, and be a good puzzle at another. */
function looksOf(picture: Picture, size: number): number[] {
  if (tellsTilesApart(picture, size)) return picture.likeness(size);
  const message = t(
    'All tiles of “{0}” look the same at {1}. Choose another size.',
    picture.name,
    `${size}×${size}`,
  );
  const instead = PUZZLE_VARIATIONS.find((other) => tellsTilesApart(picture, parseInt(other)));
  throw Object.assign(new Error(message), { instead });
}

/** Turns pictures into levels, and holds their pixels, which a state does not. */
export class Levels {
  /** By the identity of a level's `picture`, so that pixels go with the last state that shows them. */
  private readonly canvases = new WeakMap<PictureRef, HTMLCanvasElement>();

  constructor(private readonly source: Pick<PictureSource, 'load' | 'campaign'>) {}

  canvasOf(level: Level): HTMLCanvasElement {
    const canvas = this.canvases.get(level.picture);
    if (!canvas) throw new Error(`The picture ${level.name} has not been loaded.`);
    return canvas;
  }

  async deal({ variation, seed, picture: file }: Setup): Promise<State> {
    const random = resumeRandom(seedRandom(seed));
    if (variation === CAMPAIGN) {
      const pictures = await this.source.campaign(seed);
      return beginRun(
        CAMPAIGN_SECONDS.map((seconds, index) => ({
          ...this.cut(at(pictures, index), CAMPAIGN_SIZE, 'swap', random),
          limitMs: seconds * 1000,
        })),
      );
    }
    const picture = await this.source.load(file ? { file } : { drawn: seed });
    const [size, mode] = variation.split('.');
    return beginRun([this.cut(picture, Number(size), mode === 'slide' ? mode : 'swap', random)]);
  }

  /** Loads the pictures of a saved game again. A file may have changed or gone since. */
  async restore(state: State): Promise<State> {
    const levels = await Promise.all(
      state.levels.map(async (level, index) => (index < state.level ? level : this.reload(level))),
    );
    const { looks } = at(levels, state.level).deal;
    // A level that was solved stays solved, whatever its picture has become.
    if (isSolved(state.board)) return { ...state, levels };
    const sameLooks = looks.every((look, tile) => look === state.board.looks[tile]);
    return {
      ...state,
      levels,
      board: { ...state.board, looks },
      plan: sameLooks ? state.plan : [],
    };
  }

  private cut(picture: Picture, size: number, mode: Mode, random: Random): Level {
    const looks = looksOf(picture, size);
    const deal = dealBoard(size, mode, looks, random);
    this.canvases.set(picture.ref, picture.canvas);
    return {
      picture: picture.ref,
      name: picture.name,
      aspect: aspectOf(picture),
      deal,
      par: parOf(deal),
      alike: hasAlikeTiles(looks),
    };
  }

  private async reload(level: Level): Promise<Level> {
    try {
      return this.withPicture(level, await this.source.load(level.picture));
    } catch (error) {
      const cause = messageOf(error);
      const notice = t('{0} Or go on with this drawn picture: your moves are kept.', cause);
      return this.withPicture(level, await this.source.load(STAND_IN), notice);
    }
  }

  /** The level keeps its own reference, so that a file that comes back is used again. */
  private withPicture(level: Level, picture: Picture, notice?: string): Level {
    const deal = { ...level.deal, looks: looksOf(picture, level.deal.size) };
    this.canvases.set(level.picture, picture.canvas);
    const alike = level.alike || hasAlikeTiles(deal.looks);
    return { ...level, aspect: aspectOf(picture), deal, par: parOf(deal), alike, notice };
  }
}
