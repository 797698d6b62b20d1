import { t } from '@vscode/l10n';
import { decodeSvg } from '../../src/common/decoding';
import { type ImageBytes, type ImageFile, SVG_TYPE } from '../../src/common/images';
import { fileNameOf } from '../../src/common/text';
import { linkedFile } from './svgMarkup';

/** An image that is sound, but that no second try would make a game of. */
export class UnplayableImage extends Error {
  readonly needsOtherImage = true;
}

export function damaged({ name }: ImageFile, cause: unknown): Error {
  const message = t(
    '“{0}” is damaged, and cannot be decoded. Restore it, or pick another image.',
    name,
  );
  return new Error(message, { cause });
}

/** `usually` is what the game says of an image that shows nothing. */
export function blank(
  { name }: ImageFile,
  { bytes, mediaType }: ImageBytes,
  usually: string,
): Error {
  const linked = mediaType === SVG_TYPE ? linkedFile(decodeSvg(bytes) ?? '') : undefined;
  if (!linked) return new UnplayableImage(usually);
  return new UnplayableImage(
    t(
      '“{0}” only links to another file, “{1}”, which Arcade does not follow. Pick that file instead.',
      name,
      fileNameOf(linked),
    ),
  );
}
