import { t } from '@vscode/l10n';
import type { HostLink } from '../../src/common/messages';
import type { ImageBytes, ImageFile } from '../../src/common/images';
import { request } from '../../src/common/requests';
import { placesOf } from '../base/grid';
import { detailedShare, showTheSame, thumbnailOf } from './detail';
import { fittingsOf } from './fitting';
import { Likeness } from './likeness';
import type { Pixels } from './pixels';
import type { ImageRef } from './reference';
import { drawScene } from './scenes/scenes';
import { selectBest, type Merits } from './selection';
import { stillsOf } from './stills';
import { readPixels } from './surface';

export interface PlayableImage {
  readonly ref: ImageRef;
  readonly name: string;
  /** Upright, opaque and scaled once: ready to cut. */
  readonly canvas: HTMLCanvasElement;
  /** For each tile in reading order, the lowest index of the tiles that look like it. */
  likeness(size: number): number[];
}

interface Opened {
  readonly file: ImageFile;
  readonly image: PlayableImage;
  readonly merits: Merits;
  readonly thumbnail: Pixels;
}

/** Gives a game its images, from the user's files or drawn from a seed. */
export class ImageSource {
  /** Another game of the same file need not wait for the host, until the host deals one itself. */
  private lastRead: { readonly uri: string; readonly bytes: ImageBytes } | undefined;

  constructor(private readonly link: HostLink) {
    link.on('deal', () => (this.lastRead = undefined));
  }

  /** Rejects with a message for the player that names the file, the cause and the next step. */
  async load(ref: ImageRef): Promise<PlayableImage> {
    if ('drawn' in ref) return drawnImage(ref.drawn);
    const { image } = await this.open(ref.file);
    this.markPlayed([ref.file]);
    return image;
  }

  /** Different images: the workspace's best to cut at this size, and drawn ones for the rest. */
  async several(count: number, size: number, seed: number): Promise<PlayableImage[]> {
    const found = await selectBest(
      count,
      await request(this.link, 'findImages', undefined),
      ({ file }) => this.open(file, size),
      (a, b) => showTheSame(a.thumbnail, b.thumbnail),
    );
    this.markPlayed(found.map(({ file }) => file));
    const images = found.map(({ image }) => image);
    while (images.length < count) {
      images.push(drawnImage(seed + images.length));
    }
    return images;
  }

  private markPlayed(files: readonly ImageFile[]): void {
    this.link.send({ type: 'imagesPlayed', uris: files.map(({ uri }) => uri) });
  }

  private async open(file: ImageFile, size = 1): Promise<Opened> {
    const known = this.lastRead?.uri === file.uri ? this.lastRead.bytes : undefined;
    const bytes = known ?? (await request(this.link, 'readImage', file));
    this.lastRead = undefined;
    const opened = await firstPlayable(file, bytes, size).catch((cause: unknown) => {
      const message = t(
        '“{0}” is damaged or cut off, and cannot be decoded. Restore it, or pick another image.',
        file.name,
      );
      throw new Error(message, { cause });
    });
    this.lastRead = opened && { uri: file.uri, bytes };
    if (opened) return opened;
    throw new Error(
      t('“{0}” is blank: nothing tells its tiles apart. Pick an image with more in it.', file.name),
    );
  }
}

async function firstPlayable(
  file: ImageFile,
  bytes: ImageBytes,
  size: number,
): Promise<Opened | undefined> {
  for await (const still of stillsOf(bytes)) {
    for (const context of fittingsOf(still)) {
      const pixels = readPixels(context);
      const likeness = new Likeness(pixels);
      if (likeness.isBlank()) continue;
      const { canvas } = context;
      const thumbnail = thumbnailOf(likeness.cells);
      const { width, height } = still.vector ? canvas : still;
      return {
        file,
        image: { ref: { file }, name: file.name, canvas, likeness: (size) => likeness.at(size) },
        thumbnail,
        merits: {
          kinds: likeness.variety(size),
          tiles: size ** 2,
          detail: detailedShare(thumbnail),
          breadth: Math.min(width, height),
        },
      };
    }
  }
  return undefined;
}

/** No two tiles of a scene look alike at any size, so a seed gives one deal in every browser. */
function drawnImage(seed: number): PlayableImage {
  return {
    ref: { drawn: seed },
    ...drawScene(seed),
    likeness: placesOf,
  };
}
