import { t } from '@vscode/l10n';
import type { HostLink } from '../../src/common/messages';
import type { ImageFile, PictureFile } from '../../src/common/images';
import { placesOf } from '../base/grid';
import { CAMPAIGN_SECONDS, CAMPAIGN_SIZE } from '../games/puzzle/rules/state';
import { detailedShare, showTheSame, thumbnailOf } from './detail';
import { fittingsOf } from './fitting';
import { HostFiles } from './hostFiles';
import { Likeness } from './likeness';
import type { Pixels } from './pixels';
import type { PictureRef } from './reference';
import { selectBest, type Merits } from './selection';
import { stillsOf } from './stills';
import { readPixels } from './surface';

export interface Picture {
  readonly ref: PictureRef;
  readonly name: string;
  /** Upright, opaque and scaled once: ready to cut. */
  readonly canvas: HTMLCanvasElement;
  /** For each tile in reading order, the lowest index of the tiles that look like it. */
  likeness(size: number): number[];
}

interface Opened {
  readonly file: PictureFile;
  readonly picture: Picture;
  readonly merits: Merits;
  readonly thumbnail: Pixels;
}

/** Gives the puzzle its pictures, from the user's files or drawn from a seed. */
export class PictureSource {
  private readonly files: HostFiles;

  constructor(link: HostLink) {
    this.files = new HostFiles(link);
  }

  /** Rejects with a message for the player that names the file, the cause and the next step. */
  async load(ref: PictureRef): Promise<Picture> {
    if ('drawn' in ref) return drawnPicture(ref.drawn);
    const { picture } = await this.open(ref.file);
    this.files.markPlayed([ref.file]);
    return picture;
  }

  /** Three different pictures: the workspace's best, and drawn ones for any that are missing. */
  async campaign(seed: number): Promise<Picture[]> {
    const found = await selectBest(
      CAMPAIGN_SECONDS.length,
      await this.files.shortlist(),
      ({ file }) => this.open(file),
      (a, b) => showTheSame(a.thumbnail, b.thumbnail),
    );
    this.files.markPlayed(found.map(({ file }) => file));
    const pictures = found.map(({ picture }) => picture);
    while (pictures.length < CAMPAIGN_SECONDS.length) {
      pictures.push(await drawnPicture(seed + pictures.length));
    }
    return pictures;
  }

  private async open(file: PictureFile): Promise<Opened> {
    const image = await this.files.read(file);
    const opened = await firstPlayable(file, image).catch((cause: unknown) => {
      const message = t(
        '“{0}” is damaged or cut off, and cannot be decoded. Restore it, or pick another image.',
        file.name,
      );
      throw new Error(message, { cause });
    });
    if (opened) return opened;
    throw new Error(
      t('“{0}” is blank: nothing tells its tiles apart. Pick an image with more in it.', file.name),
    );
  }
}

async function firstPlayable(file: PictureFile, image: ImageFile): Promise<Opened | undefined> {
  for await (const still of stillsOf(image)) {
    for (const context of fittingsOf(still)) {
      const pixels = readPixels(context);
      const likeness = new Likeness(pixels);
      if (likeness.isBlank()) continue;
      const { canvas } = context;
      const thumbnail = thumbnailOf(likeness.cells);
      const { width, height } = still.vector ? canvas : still;
      return {
        file,
        picture: { ref: { file }, name: file.name, canvas, likeness: (size) => likeness.at(size) },
        thumbnail,
        merits: {
          kinds: likeness.variety(CAMPAIGN_SIZE),
          tiles: CAMPAIGN_SIZE ** 2,
          detail: detailedShare(thumbnail),
          breadth: Math.min(width, height),
        },
      };
    }
  }
  return undefined;
}

/** No two tiles of a scene look alike at any size, so a seed gives one deal in every browser. */
async function drawnPicture(seed: number): Promise<Picture> {
  const { drawScene } = await import('./scenes/scenes');
  return {
    ref: { drawn: seed },
    ...drawScene(seed),
    likeness: placesOf,
  };
}
