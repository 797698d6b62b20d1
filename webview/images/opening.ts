import { t } from '@vscode/l10n';
import { type ImageBytes, type ImageFile, USUAL_SIDE } from '../../src/common/images';
import { type CloseUp, closeUpOfFile } from './closeUp';
import { flatShare } from './detail';
import { fitted, glanceAt, isTiny } from './fitting';
import { Likeness } from './likeness';
import type { Pixels } from './pixels';
import type { ImageRef } from './reference';
import { blank, damaged } from './refusals';
import { type Still, stillsOf } from './stills';
import { readPixels } from './surface';
import { topOfBestPart } from './tall';

/** A flatter picture is a screenshot, a diagram or a logo, and a drawn scene makes a better game. */
const MOST_FLAT = 0.5;

export interface PlayableImage {
  readonly ref: ImageRef;
  readonly name: string;
  readonly aspect: number;
  /** Upright and opaque: ready to cut. A scene is drawn when it is asked for, at least this wide. */
  canvas(width?: number): HTMLCanvasElement;
  /** Up to about this many pixels across. Undefined if the canvas has all that there is. */
  closeUp(width: number): Promise<CloseUp | undefined>;
  likeness(size: number): number[];
}

export interface Opened {
  readonly file: ImageFile;
  readonly image: PlayableImage;
  readonly thumbnail: Pixels;
}

/** The part of a tall image that a saved game is played on. Without one, the best is found. */
type Part = { readonly top?: number } | undefined;

export async function openChosen(file: ImageFile, bytes: ImageBytes, part: Part): Promise<Opened> {
  const opened = await firstPlayable(file, bytes, part, true).catch((cause: unknown) => {
    throw damaged(file, cause);
  });
  if (opened) return opened;
  const why = t(
    '“{0}” is blank: nothing tells its tiles apart. Pick an image with more in it.',
    file.name,
  );
  throw blank(file, bytes, why);
}

/** A file that Arcade may pick. Undefined for one that is too plain. */
export function openCandidate(file: ImageFile, bytes: ImageBytes): Promise<Opened | undefined> {
  return firstPlayable(file, bytes, undefined, false);
}

/** A drawing only gets flatter as it grows, and a tiny image grows into flat blocks. */
function isPlainAtAGlance(still: Still): boolean {
  return still.vector ? flatShare(glanceAt(still)) > MOST_FLAT : isTiny(still);
}

async function firstPlayable(
  named: ImageFile,
  bytes: ImageBytes,
  part: Part,
  isAsked: boolean,
): Promise<Opened | undefined> {
  const file = { ...named, digest: bytes.digest };
  let stills = 0;
  for await (const still of stillsOf(bytes)) {
    const isFirst = stills++ === 0;
    if (!isAsked && isPlainAtAGlance(still)) break;
    const top = part ? part.top : bytes.isSlow ? undefined : topOfBestPart(still);
    const usual = fitted(still, USUAL_SIDE, top);
    const pixels = readPixels(usual.context);
    const likeness = new Likeness(pixels);
    if (likeness.isBlank()) continue;
    if (!isAsked && flatShare(pixels) > MOST_FLAT) break;
    const { canvas } = usual.context;
    const image: PlayableImage = {
      ref: top === undefined ? { file } : { file, top },
      name: file.name,
      aspect: canvas.width / canvas.height,
      canvas: () => canvas,
      closeUp: async (width) =>
        isFirst ? closeUpOfFile(bytes, still, usual, top, width) : undefined,
      likeness: (size) => likeness.at(size),
    };
    return { file, image, thumbnail: likeness.thumbnail };
  }
  return undefined;
}
