import { SVG_TYPE } from '../../src/common/images';
import { decodeText } from '../../src/common/text';
import type { Size } from '../base/geometry';
import type { Still } from './stills';
import { createSurface, readPixels } from './surface';
import { declaredSize, paintedSize, withSize } from './svgSize';

/** Where a drawing of unknown size is tried out. */
const SHEET: Size = { width: 2048, height: 2048 };

export async function svgStill(bytes: Uint8Array): Promise<Still> {
  // Chromium reads a drawing as UTF-8 whatever it declares, so an older one is converted.
  const svg = decodeText(bytes).replace(/^\s*<\?xml\s[^>]*>/, '');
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
