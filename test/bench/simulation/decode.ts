// Runs in a browser.

import { FRAME } from '../camera/format';

/** A film in the folder that is served as `films`, and the lengths of its JPEGs. */
export interface Reel {
  name: string;
  lengths: number[];
}

export async function decode({ name, lengths }: Reel): Promise<ImageData[]> {
  const file = await (await fetch(`/films/${name}`)).blob();
  const canvas = new OffscreenCanvas(FRAME.width, FRAME.height);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  const frames: ImageData[] = [];
  let end = 0;
  for (const length of lengths) {
    const picture = await createImageBitmap(file.slice(end, (end += length)));
    pen.drawImage(picture, 0, 0);
    picture.close();
    frames.push(pen.getImageData(0, 0, FRAME.width, FRAME.height));
  }
  return frames;
}
