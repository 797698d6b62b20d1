import { t } from '@vscode/l10n';
import type { ImageBytes } from '../common/images';
import { textAt } from './bytes';
import { formatOf, unsupportedFormatOf } from './formats';

const MAX_MEGABYTES = 64;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
const MAX_MEGAPIXELS = 120;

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

/** Throws a refusal for whatever can be told without decoding. */
export function checkImage(name: string, bytes: ImageBytes['bytes']): ImageBytes {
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
  if (!unlessBroken(() => format.isWhole?.(bytes) ?? true)) {
    throw new Refusal(
      t('“{0}” is cut off: the file ends before the image does. Copy or download it again.', name),
    );
  }
  return { bytes, mediaType: format.mediaType };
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
