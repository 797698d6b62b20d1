import { t } from '@vscode/l10n';
import { type ImageBytes, MAX_BYTES, SVG_TYPE } from '../common/images';
import { type Bytes, textAt } from './bytes';
import { checkDrawing } from './drawings/limits';
import { formatOf, unsupportedFormatOf } from './formats';
import { cutOff, Refusal } from './refusal';

const MAX_MEGAPIXELS = 120;

const GZIP = '\x1f\x8b';
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** Throws a refusal for a file that is not worth reading. */
export function checkLength(name: string, length: number): void {
  if (length <= MAX_BYTES) return;
  throw new Refusal(
    t(
      '“{0}” is too large: {1} MB, and the limit is {2} MB. Save a smaller copy, or pick another image.',
      name,
      Math.ceil(length / 2 ** 20),
      MAX_BYTES / 2 ** 20,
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
    throw new Refusal(t('“{0}” may be slow to draw, so it opens only when you choose it.', name));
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
  const stored = size && { width: size.width, height: size.height };
  return {
    bytes: whole,
    mediaType,
    stored,
    ...(mediaType === SVG_TYPE && checkDrawing(name, bytes)),
  };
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
