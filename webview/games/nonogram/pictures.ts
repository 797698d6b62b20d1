import { t } from '@vscode/l10n';
import type { Deal } from '../../../src/common/deal';
import type { ImageBytes, ImageFile } from '../../../src/common/images';
import type { Area } from '../../base/area';
import { pacer } from '../../base/pacing';
import type { ImageFiles } from '../../images/files';
import type { ImageRef } from '../../images/reference';
import { blank, damaged, UnplayableImage } from '../../images/refusals';
import { drawScene, sceneName } from '../../images/scenes/scenes';
import { type Still, stillsOf } from '../../images/stills';
import { drawIcon, iconPicture } from './icons/icons';
import type { Picture } from './rules/state';
import { fairGridOf, readsWell } from './shape/fairGrid';
import { isBold, type Shape, squareAround } from './shape/finding';
import { isSameOutline, outlineOf } from './shape/outline';
import { shapeOf } from './shape/sketch';

const SCENE_WIDTH = 960;
const MOST_PIXELS = 1.5e6;

type Stills = AsyncIterable<Still> | Iterable<Still>;

/** Finds what a nonogram is made of, and draws it once it is solved. */
export class Pictures {
  /** The outlines of those that this page has had. */
  private readonly seen: string[] = [];

  constructor(private readonly files: ImageFiles) {}

  async forDeal({ seed, mode, image, scene, another }: Deal, size: number): Promise<Picture> {
    const picture = another
      ? await this.pick(mode, size, image)
      : image
        ? await this.ofFile(image, size)
        : scene === undefined
          ? undefined
          : await this.ofScene(scene, size);
    return picture ? this.remember(picture) : iconPicture(seed, size);
  }

  remember(picture: Picture): Picture {
    if ('outline' in picture.origin) this.seen.push(picture.origin.outline);
    return picture;
  }

  /** The image, and the part of it that the grid shows, for as long as `use` runs. */
  async withImage({ origin }: Picture, use: (still: Still, part: Area) => void): Promise<void> {
    for await (const still of await this.stillsFrom(origin)) {
      const shape = await shapeOf(still);
      if (!shape) continue;
      use(still, 'part' in origin ? origin.part : partOf(shape, squareAround(shape.box)));
      return;
    }
  }

  private async stillsFrom(origin: Picture['origin']): Promise<Stills> {
    if ('icon' in origin) return [drawIcon(origin.icon)];
    const { image } = origin;
    return 'file' in image
      ? stillsOf(await this.files.readChosen(image.file), MOST_PIXELS)
      : sceneStills(image.drawn);
  }

  private async ofFile(file: ImageFile, size: number): Promise<Picture> {
    const bytes = await this.files.readChosen(file);
    const made = await madeOfFile(file, bytes, size).catch((cause: unknown) => {
      throw damaged(file, cause);
    });
    if (!made) throw blank(file, bytes, noShapeIn(file.name));
    return made.picture;
  }

  private async ofScene(drawn: number, size: number): Promise<Picture> {
    const made = await madeOf(sceneStills(drawn), { drawn }, sceneName(drawn), size);
    if (!made) throw new UnplayableImage(noShapeIn(sceneName(drawn)));
    return made.picture;
  }

  /** A logo that has been solved would be no puzzle, in whichever of its files it comes. */
  private async pick(mode: string, size: number, last?: ImageFile): Promise<Picture | undefined> {
    const { files, seen } = this;
    const { files: candidates, finished } = await files.candidates(mode);
    const others = candidates.filter(({ uri }) => uri !== last?.uri);
    // The files are small, and each answer takes the host a while.
    const reads = others.map((file) => ({
      file,
      read: files.readCandidate(file).catch(() => undefined),
    }));
    for (const { file, read } of reads) {
      const bytes = await read;
      const isNew = bytes && !finished.includes(bytes.digest ?? '');
      const made = isNew
        ? await madeOfFile(file, bytes, size, isBold).catch(() => undefined)
        : undefined;
      const isAmong = (outlines: string[]): boolean =>
        outlines.some((outline) => made && isSameOutline(outline, made.outline));
      if (!made?.readsWell || isAmong(finished)) files.markUnsuited(file, mode);
      else if (!isAmong(seen)) {
        files.markPlayed(file);
        return { ...made.picture, isPicked: true };
      }
    }
    return undefined;
  }
}

interface Made {
  readonly picture: Picture;
  readonly outline: string;
  readonly readsWell: boolean;
}

function noShapeIn(name: string): string {
  return t('“{0}” is one flat colour, with no shape to find. Pick another image.', name);
}

function partOf({ ink: { width, height } }: Shape, area: Area): Area {
  return {
    x: area.x / width,
    y: area.y / height,
    width: area.width / width,
    height: area.height / height,
  };
}

function sceneStills(seed: number): Still[] {
  const source = drawScene(seed, SCENE_WIDTH);
  return [{ source, width: source.width, height: source.height, vector: false }];
}

function madeOfFile(
  file: ImageFile,
  bytes: ImageBytes,
  size: number,
  suits?: (shape: Shape) => boolean,
): Promise<Made | undefined> {
  const image = { file: { ...file, digest: bytes.digest } };
  return madeOf(stillsOf(bytes, MOST_PIXELS), image, file.name, size, suits);
}

/** Of the first still that has a shape. */
async function madeOf(
  stills: Stills,
  image: ImageRef,
  name: string,
  size: number,
  suits: (shape: Shape) => boolean = () => true,
): Promise<Made | undefined> {
  const pause = pacer();
  for await (const still of stills) {
    const shape = await shapeOf(still, pause);
    if (!shape) continue;
    await pause();
    const grid = suits(shape) ? await fairGridOf(shape, size, pause) : undefined;
    if (!grid) return undefined;
    const [part, outline] = [partOf(shape, grid.area), outlineOf(shape)];
    const picture = { name, clues: grid.clues, isPicked: false, origin: { image, part, outline } };
    return { picture, outline, readsWell: readsWell(grid) };
  }
  return undefined;
}
