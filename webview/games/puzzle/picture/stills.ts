import { SVG_TYPE, type ImageFile } from '../../../../src/protocol/pictures';
import type { Size } from '../../../shell/geometry';
import { createSurface, readPixels } from './surface';
import { declaredSize, paintedSize, withSize } from './svgSize';

/** One decoded frame, upright. */
export interface Still extends Size {
  readonly source: CanvasImageSource;
  /** Sharp at any scale. */
  readonly vector: boolean;
}

/** Where a drawing of unknown size is tried out. */
const SHEET: Size = { width: 2048, height: 2048 };

/** How many frames of an animation are tried after its first, spread over its length. */
const LATER_FRAMES = 24;

/**
 * The frames that a file offers: the one that a browser shows at first, then later ones of an
 * animation. Each is freed when the next is asked for. Throws if the file cannot be decoded.
 */
export async function* stillsOf(image: ImageFile): AsyncGenerator<Still> {
  if (image.mediaType === SVG_TYPE) {
    yield await vectorStill(image.bytes);
    return;
  }
  const bitmap = await createImageBitmap(new Blob([image.bytes], { type: image.mediaType }));
  try {
    yield { source: bitmap, width: bitmap.width, height: bitmap.height, vector: false };
  } finally {
    bitmap.close();
  }
  yield* animationStills(image);
}

async function* animationStills({ bytes, mediaType }: ImageFile): AsyncGenerator<Still> {
  if (!('ImageDecoder' in window) || !(await ImageDecoder.isTypeSupported(mediaType))) return;
  const decoder = new ImageDecoder({ data: bytes, type: mediaType, preferAnimation: true });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = decoder.tracks.selectedTrack?.frameCount ?? 0;
    const tries = Math.min(frames - 1, LATER_FRAMES);
    for (let attempt = 1; attempt <= tries; attempt++) {
      const frameIndex = Math.round((attempt * (frames - 1)) / tries);
      const { image: frame } = await decoder.decode({ frameIndex });
      try {
        const { displayWidth: width, displayHeight: height } = frame;
        yield { source: frame, width, height, vector: false };
      } finally {
        frame.close();
      }
    }
  } finally {
    decoder.close();
  }
}

async function vectorStill(bytes: Uint8Array): Promise<Still> {
  const svg = markupOf(bytes);
  const size = declaredSize(svg) ?? (await measureDrawing(svg));
  return { source: await decodeAsImage(svg, size), ...size, vector: true };
}

async function measureDrawing(svg: string): Promise<Size> {
  const sheet = createSurface(SHEET);
  sheet.drawImage(await decodeAsImage(svg, SHEET), 0, 0);
  return paintedSize(readPixels(sheet));
}

/** As an image, a drawing runs no script and fetches nothing. */
async function decodeAsImage(svg: string, size: Size): Promise<HTMLImageElement> {
  const image = new Image();
  // From a blob, a drawing with HTML labels would make the canvas unreadable.
  image.src = `data:${SVG_TYPE},${encodeURIComponent(withSize(svg, size))}`;
  await image.decode();
  return image;
}

/** Chromium reads a drawing as UTF-8 whatever it declares, so an older one is converted. */
function markupOf(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('latin1').decode(bytes);
  }
  return text.replace(/^\s*<\?xml\s[^>]*>/, '');
}
