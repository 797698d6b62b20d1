import { SVG_TYPE, type ImageBytes } from '../../src/common/images';
import type { Size } from '../base/geometry';
import { bitmapOf } from './bitmap';
import { svgStill } from './svg';

export interface Still extends Size {
  readonly source: CanvasImageSource;
  readonly vector: boolean;
  /** It is known to need no ground. */
  readonly isOpaque?: boolean;
  readonly mostSide?: number;
}

const LATER_FRAMES = 24;

/**
 * The frames that a file offers: the one that a browser shows at first, then later ones of an
 * animation. Each is freed when the next is asked for. Throws if the file cannot be decoded.
 * A photo is scaled down to about `mostPixels`, since a vast one has the browser collect its garbage.
 */
export async function* stillsOf(image: ImageBytes, mostPixels = Infinity): AsyncGenerator<Still> {
  if (image.mediaType === SVG_TYPE) {
    yield { ...(await svgStill(image.bytes)), mostSide: image.mostSide };
    return;
  }
  const { width: across = 0, height: down = 0 } = image.stored ?? {};
  const scale = Math.sqrt(mostPixels / (across * down));
  const resizeWidth = scale < 1 ? Math.ceil(scale * across) : undefined;
  const bitmap = await bitmapOf(image, { resizeWidth });
  try {
    const { width, height } = bitmap;
    const isOpaque = image.mediaType === 'image/jpeg';
    yield { source: bitmap, width, height, vector: false, isOpaque };
  } finally {
    bitmap.close();
  }
  yield* animationStills(image);
}

async function* animationStills({ bytes, mediaType }: ImageBytes): AsyncGenerator<Still> {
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
