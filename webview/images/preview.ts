import type { ImageBytes } from '../../src/common/images';
import { fitted } from './fitting';
import { stillsOf } from './stills';
import { topOfBestPart } from './tall';

export const PREVIEW_SIDE = 320;

/** A small copy of a file, as a game would show it. Rejects if the file cannot be decoded. */
export async function previewOf(image: ImageBytes): Promise<HTMLCanvasElement> {
  for await (const still of stillsOf(image))
    return fitted(still, PREVIEW_SIDE, topOfBestPart(still)).context.canvas;
  throw new Error('The file has no frame.');
}
