import { SVG_TYPE } from '../../src/common/images';
import { decodeSvg } from '../../src/common/decoding';
import type { Size } from '../base/geometry';
import { pause } from '../base/pacing';
import { detailedShare, thumbnailOf } from './detail';
import { glanceAt } from './fitting';
import type { Still } from './stills';
import { createSurface, readPixels } from './surface';
import { atMoment, isAnimated, mended } from './svgMarkup';
import { declaredSize, paintedSize, withSize } from './svgSize';

const SHEET: Size = { width: 2048, height: 2048 };
/** The sheet is drawn this many times smaller, so that it costs less than the drawing will. */
const COARSE = 2;
/** The seconds at which an animation is looked at. They avoid the round lengths at which one loops. */
const MOMENTS = [0.9, 2.3, 4.7, 8.9, 14.3, 28.7];
/** A later moment has to show this much more than an earlier one. */
const CLEAR_GAIN = 1.1;

export async function svgStill(bytes: Uint8Array): Promise<Still> {
  const svg = mended(decodeSvg(bytes) ?? '');
  const size = declaredSize(svg) ?? (await measureDrawing(svg));
  const stillOf = async (markup: string): Promise<Still> => ({
    source: await decodeAsImage(markup, size),
    ...size,
    vector: true,
  });
  let fullest = await stillOf(svg);
  if (!isAnimated(svg)) return fullest;
  let most = detailOf(fullest);
  for (const seconds of MOMENTS) {
    const still = await stillOf(atMoment(svg, seconds));
    const detail = detailOf(still);
    if (detail > CLEAR_GAIN * most) [fullest, most] = [still, detail];
  }
  return fullest;
}

function detailOf(still: Still): number {
  return detailedShare(thumbnailOf(glanceAt(still)));
}

async function measureDrawing(svg: string): Promise<Size> {
  const sheet = createSurface({ width: SHEET.width / COARSE, height: SHEET.height / COARSE });
  sheet.drawImage(await decodeAsImage(svg, SHEET), 0, 0, sheet.canvas.width, sheet.canvas.height);
  const { width, height } = paintedSize(readPixels(sheet));
  return { width: COARSE * width, height: COARSE * height };
}

/** As an image, a drawing runs no script and fetches nothing. */
async function decodeAsImage(svg: string, size: Size): Promise<HTMLImageElement> {
  // The browser parses it in the task that asks, and answers before any other has had its turn.
  await pause();
  const image = new Image();
  // From a blob, a drawing with HTML labels would make the canvas unreadable.
  image.src = `data:${SVG_TYPE},${encodeURIComponent(withSize(svg, size))}`;
  await image.decode();
  return image;
}
