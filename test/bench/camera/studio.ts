// Runs in a browser, where it draws the films of a moved photo.

import type { Point } from '../../../webview/base/geometry';
import { FRAME } from './format';

const PHOTO = { tip: { x: 330, y: 298 }, scale: 0.4 };
/** The standard deviation of a pixel, in levels of 255: a webcam in a dim room. */
const NOISE = 4;

const loadImage = async (url: string) => createImageBitmap(await (await fetch(url)).blob());
const createPen = (width: number, height: number) =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  })!;

/** The photo without its blue ground, so that the hand passes over a wall that stays put. */
async function cutOutHand(): Promise<HTMLCanvasElement> {
  const photo = await loadImage('/data/hands/photos/pointing_up.png');
  const pen = createPen(photo.width * PHOTO.scale, photo.height * PHOTO.scale);
  const { width, height } = pen.canvas;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(photo, 0, 0, photo.width * PHOTO.scale, photo.height * PHOTO.scale);
  const pixels = pen.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) data[at + 3] = (data[at]! - data[at + 1]! + 20) * 13;
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

/** For each frame, the fingertip's places while the shutter is open. Gives JPEGs in base64. */
export async function drawFrames(exposures: Point[][]): Promise<string[]> {
  const [hand, wall] = [await cutOutHand(), await loadImage('/data/images/photos/brick.png')];
  const { width, height } = FRAME;
  const [pen, blur] = [createPen(width, height), createPen(width, height)];
  const grain = Int8Array.from({ length: 8 * width * height }, () =>
    Math.round((Math.random() + Math.random() + Math.random() - 1.5) * 2 * NOISE),
  );
  blur.globalCompositeOperation = 'lighter';
  return exposures.map((tips) => {
    blur.clearRect(0, 0, width, height);
    blur.globalAlpha = 1 / tips.length;
    for (const { x, y } of tips) {
      blur.drawImage(hand, x - PHOTO.tip.x * PHOTO.scale, y - PHOTO.tip.y * PHOTO.scale);
    }
    pen.drawImage(wall, 0, 0);
    pen.drawImage(wall, wall.width, 0);
    pen.drawImage(blur.canvas, 0, 0);
    const pixels = pen.getImageData(0, 0, width, height);
    const { data } = pixels;
    const start = Math.floor(Math.random() * data.length);
    for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at]! += grain[start + at]!;
    pen.putImageData(pixels, 0, 0);
    return pen.canvas.toDataURL('image/jpeg', 0.85).split(',')[1]!;
  });
}
