import { t } from '@vscode/l10n';
import { type ImageBytes, SVG_TYPE } from '../common/images';
import { decodeSvg } from '../common/decoding';
import { type Bytes, textAt } from './bytes';
import { costOf, type DrawingCost } from './drawingCost';
import { formatOf, unsupportedFormatOf } from './formats';
import { plural } from '../common/language';

const MAX_MEGABYTES = 64;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
const MAX_MEGAPIXELS = 120;

/** A drawing past any of the first limits is slow, and past any of the second is refused. */
const QUICK_DRAWING: DrawingCost = { elements: 2000, filtered: 4, characters: 300_000 };
const MOST_DRAWING: DrawingCost = { elements: 30_000, filtered: 60, characters: 8_000_000 };

const GZIP = '\x1f\x8b';
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** Its message is for the player: it names the file, the cause and the next step. */
export class Refusal extends Error {}

/** Throws a refusal for a file that is not worth reading. */
export function checkLength(name: string, length: number): void {
  if (length <= MAX_BYTES) return;
  throw new Refusal(
    t(
      '“{0}” is too large: {1} MB, and the limit is {2} MB. Save a smaller copy, or pick another image.',
      name,
      Math.ceil(length / 2 ** 20),
      MAX_MEGABYTES,
    ),
  );
}

/** The same as `checkImage`, for a file that may be gzipped. */
export async function unpackAndCheck(name: string, bytes: Bytes): Promise<ImageBytes> {
  if (textAt(bytes, 0, GZIP.length) !== GZIP) return checkImage(name, bytes);
  const parts: Bytes[] = [];
  let length = 0;
  const collect = new WritableStream<Bytes>({
    write(part) {
      checkLength(name, (length += part.length));
      parts.push(part);
    },
  });
  try {
    await new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeTo(collect);
  } catch (error) {
    throw error instanceof Refusal ? error : cutOff(name);
  }
  return checkImage(name, new Uint8Array(await new Blob(parts).arrayBuffer()));
}

export function checkUnasked(name: string, { isSlow }: ImageBytes): void {
  if (isSlow)
    throw new Refusal(t('“{0}” is slow to draw, so it opens only when you choose it.', name));
}

export function checkImage(name: string, bytes: Bytes): ImageBytes {
  checkLength(name, bytes.length);
  const format = formatOf(bytes);
  if (!format) throw new Refusal(whyNoImage(name, bytes));
  const size = unlessBroken(() => format.measure?.(bytes));
  if (size && size.width * size.height > MAX_MEGAPIXELS * 1e6) {
    throw new Refusal(
      t(
        '“{0}” is too large: {1} × {2} pixels, and the limit is {3} megapixels. Save a smaller copy, or pick another image.',
        name,
        size.width,
        size.height,
        MAX_MEGAPIXELS,
      ),
    );
  }
  const whole = unlessBroken(() => (format.whole ? format.whole(bytes) : bytes));
  if (!whole) throw cutOff(name);
  const { mediaType } = format;
  return { bytes: whole, mediaType, isSlow: mediaType === SVG_TYPE && checkDrawing(name, bytes) };
}

function cutOff(name: string): Refusal {
  return new Refusal(
    t('“{0}” is cut off: the file ends before the image does. Copy or download it again.', name),
  );
}

/** True for one that is slow to draw. */
function checkDrawing(name: string, bytes: Uint8Array): boolean {
  const markup = decodeSvg(bytes);
  if (markup === undefined) {
    throw new Refusal(
      t(
        '“{0}” is neither in UTF-8 nor in an encoding that its first line declares. Save it as UTF-8, or pick another image.',
        name,
      ),
    );
  }
  const cost = costOf(markup);
  const parts = ['elements', 'filtered', 'characters'] as const;
  const excess = parts.find((part) => cost[part] > MOST_DRAWING[part]);
  if (!excess) return parts.some((part) => cost[part] > QUICK_DRAWING[part]);
  const amount = {
    elements: plural(t('one: {0} element | other: {0} elements'), cost.elements),
    filtered: plural(
      t('one: {0} blurred or filtered element | other: {0} blurred or filtered elements'),
      cost.filtered,
    ),
    characters: plural(
      t('one: {0} character of markup | other: {0} characters of markup'),
      cost.characters,
    ),
  }[excess];
  throw new Refusal(
    t(
      '“{0}” would freeze the editor while it is drawn: it has {1}, and the limit is {2}. Export it as PNG, or pick another image.',
      name,
      amount,
      MOST_DRAWING[excess],
    ),
  );
}

function unlessBroken<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function whyNoImage(name: string, bytes: Uint8Array): string {
  if (bytes.length === 0) return t('“{0}” is empty. Restore it, or pick another image.', name);
  if (textAt(bytes, 0, LFS_POINTER.length) === LFS_POINTER) {
    return t(
      '“{0}” is a Git LFS pointer, not the image itself. Run “git lfs pull” to fetch it.',
      name,
    );
  }
  const unsupported = unsupportedFormatOf(bytes);
  return unsupported
    ? t(
        '“{0}” is in the {1} format, which is not supported. Export it as PNG or JPEG.',
        name,
        unsupported,
      )
    : t('“{0}” is not an image. Pick a PNG, JPEG, GIF, WebP, AVIF, BMP, ICO or SVG file.', name);
}
