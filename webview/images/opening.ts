import { t } from '@vscode/l10n';
import { type ImageBytes, type ImageFile, SVG_TYPE } from '../../src/common/images';
import { PUZZLE_SIZES } from '../../src/common/games/puzzle';
import { decodeSvg } from '../../src/common/decoding';
import { fileNameOf } from '../../src/common/text';
import { detailedShare, flatShare, thumbnailOf } from './detail';
import { fitted, glanceAt, isTiny } from './fitting';
import { Likeness } from './likeness';
import type { Pixels } from './pixels';
import type { ImageRef } from './reference';
import { type Merits, MOST_FLAT } from './selection';
import { type Still, stillsOf } from './stills';
import { readPixels } from './surface';
import { linkedFile } from './svgMarkup';

export interface PlayableImage {
  readonly ref: ImageRef;
  readonly name: string;
  readonly aspect: number;
  /** Upright and opaque: ready to cut. A scene is drawn when it is asked for, at least this wide. */
  canvas(width?: number): HTMLCanvasElement;
  likeness(size: number): number[];
}

export interface Opened {
  readonly file: ImageFile;
  readonly image: PlayableImage;
  readonly merits: Merits;
  readonly thumbnail: Pixels;
}

export async function openChosen(file: ImageFile, bytes: ImageBytes): Promise<Opened> {
  const opened = await firstPlayable(file, bytes).catch((cause: unknown) => {
    const message = t(
      '“{0}” is damaged or cut off, and cannot be decoded. Restore it, or pick another image.',
      file.name,
    );
    throw new Error(message, { cause });
  });
  if (!opened) throw new Error(whyBlank(file, bytes));
  return opened;
}

/** A file that Arcade may pick. Most in a workspace are icons, which are not worth drawing in full. */
export function openCandidate(file: ImageFile, bytes: ImageBytes): Promise<Opened | undefined> {
  return firstPlayable(file, bytes, isPlainAtAGlance);
}

/** A drawing only gets flatter as it grows, and a tiny image grows into flat blocks. */
function isPlainAtAGlance(still: Still): boolean {
  return still.vector ? flatShare(glanceAt(still)) > MOST_FLAT : isTiny(still);
}

function whyBlank({ name }: ImageFile, { bytes, mediaType }: ImageBytes): string {
  const linked = mediaType === SVG_TYPE ? linkedFile(decodeSvg(bytes) ?? '') : undefined;
  return linked
    ? t(
        '“{0}” only links to another file, “{1}”, which Arcade does not follow. Pick that file instead.',
        name,
        fileNameOf(linked),
      )
    : t('“{0}” is blank: nothing tells its tiles apart. Pick an image with more in it.', name);
}

async function firstPlayable(
  named: ImageFile,
  bytes: ImageBytes,
  isPassedOver?: (still: Still) => boolean,
): Promise<Opened | undefined> {
  const file = { ...named, digest: bytes.digest };
  const [size = 1] = PUZZLE_SIZES;
  for await (const still of stillsOf(bytes)) {
    if (isPassedOver?.(still)) break;
    const context = fitted(still);
    const pixels = readPixels(context);
    const likeness = new Likeness(pixels);
    if (likeness.isBlank()) continue;
    const { canvas } = context;
    const thumbnail = thumbnailOf(likeness.cells);
    const { width, height } = still.vector ? canvas : still;
    return {
      file,
      image: {
        ref: { file },
        name: file.name,
        aspect: canvas.width / canvas.height,
        canvas: () => canvas,
        likeness: (size) => likeness.at(size),
      },
      thumbnail,
      merits: {
        kinds: likeness.variety(size),
        tiles: size ** 2,
        detail: detailedShare(thumbnail),
        flat: flatShare(pixels),
        breadth: Math.min(width, height),
      },
    };
  }
  return undefined;
}
