import { t } from '@vscode/l10n';
import type { Deal } from '../../../src/common/deal';
import type { ImageBytes, ImageFile } from '../../../src/common/images';
import type { Area } from '../../base/area';
import type { ImageFiles } from '../../images/files';
import { blank, damaged, UnplayableImage } from '../../images/refusals';
import { drawScene, sceneName } from '../../images/scenes/scenes';
import { type Still, stillsOf } from '../../images/stills';
import { drawIcon, iconPicture, unsolvedIcon } from './icons/icons';
import type { Picture } from './rules/state';
import { isBold, type Shape, squareAround } from './shape/finding';
import { isSameOutline } from './shape/outline';
import { type Made, partOf, pictureOf, type Stills } from './shape/picture';
import { shapeOf } from './shape/sketch';

const SCENE_WIDTH = 960;
/** With fewer, the thin lines of a large drawing are lost as it is scaled down. */
const MOST_PIXELS = 1.5e6;

/** Where a nonogram's picture comes from: a file, a drawn scene or the icon set. */
export class Pictures {
  /** The outlines of those that this page has had. */
  private readonly seen: string[] = [];

  constructor(private readonly files: ImageFiles) {}

  async forDeal(deal: Deal, size: number): Promise<Picture> {
    const { seed, image, scene, another, isPicked = false } = deal;
    if (another) return this.remember(await this.pick(deal, size));
    if (image) return this.remember({ ...(await this.ofFile(image, size)), isPicked });
    return scene === undefined ? iconPicture(seed, size) : ofScene(scene, size);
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
    if ('drawn' in image) return sceneStills(image.drawn);
    return stillsOf(await this.files.readChosen(image.file), MOST_PIXELS);
  }

  private async ofFile(file: ImageFile, size: number): Promise<Picture> {
    const bytes = await this.files.readChosen(file);
    const made = await ofBytes(file, bytes, size).catch((cause: unknown) => {
      throw damaged(file, cause);
    });
    if (!made) throw blank(file, bytes, noShapeIn(file.name));
    return made.picture;
  }

  /** A logo that has been solved would be no puzzle, in whichever of its files it comes. */
  private async pick({ mode, seed, image: last }: Deal, size: number): Promise<Picture> {
    const { files, seen } = this;
    const { files: candidates, finished } = await files.candidates(mode);
    // The files are small, and each answer takes the host a while.
    const reads = candidates
      .filter(({ uri }) => uri !== last?.uri)
      .map((file) => ({ file, read: files.readCandidate(file).catch(() => undefined) }));
    for (const { file, read } of reads) {
      const bytes = await read;
      const isNew = bytes && !finished.includes(bytes.digest ?? '');
      const made = isNew
        ? await ofBytes(file, bytes, size, isBold).catch(() => undefined)
        : undefined;
      const isAmong = (outlines: string[]): boolean =>
        outlines.some((outline) => made && isSameOutline(outline, made.outline));
      if (!made?.readsWell || isAmong(finished)) files.markUnsuited(file, mode);
      else if (!isAmong(seen)) {
        files.markPlayed(file);
        return { ...made.picture, isPicked: true };
      }
    }
    return iconPicture(unsolvedIcon(seed, finished), size);
  }
}

function noShapeIn(name: string): string {
  return t('“{0}” is one flat colour, with no shape to find. Pick another image.', name);
}

function ofBytes(
  file: ImageFile,
  bytes: ImageBytes,
  size: number,
  suits?: (shape: Shape) => boolean,
): Promise<Made | undefined> {
  const image = { file: { ...file, digest: bytes.digest } };
  return pictureOf(stillsOf(bytes, MOST_PIXELS), { image, name: file.name }, size, suits);
}

async function ofScene(drawn: number, size: number): Promise<Picture> {
  const name = sceneName(drawn);
  const made = await pictureOf(sceneStills(drawn), { image: { drawn }, name }, size);
  if (!made) throw new UnplayableImage(noShapeIn(name));
  return made.picture;
}

function sceneStills(seed: number): Still[] {
  const source = drawScene(seed, SCENE_WIDTH);
  return [{ source, width: source.width, height: source.height, vector: false }];
}
