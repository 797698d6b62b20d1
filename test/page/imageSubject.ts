// Runs in a blank page: the puzzle's picture source, with the test as its host.
import { modeOf } from '../../src/common/catalog';
import { CAMPAIGN } from '../../src/common/games/puzzle';
import { Link } from '../../src/common/link';
import { ToPageSchema, type ToHost, type ToPage } from '../../src/common/messages';
import { Levels } from '../../webview/games/puzzle/levels';
import { Likeness } from '../../webview/images/likeness';
import type { PlayableImage } from '../../webview/images/opening';
import { ImageSource } from '../../webview/images/source';
import { averageInto } from '../../webview/images/pixels';
import { createSurface, readPixels } from '../../webview/images/surface';

declare function toHost(message: string): void;

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

const link = new Link<ToHost, ToPage>(ToPageSchema, (message) => toHost(JSON.stringify(message)));
window.addEventListener('message', ({ data }) => link.receive(data));
let source = new ImageSource(link);

let picture: PlayableImage;

const pixelsOf = (canvas: HTMLCanvasElement) => readPixels(canvas.getContext('2d')!);

/** Loads a file, which the functions below then look at. */
export async function load(name: string, isSaved = false) {
  source = new ImageSource(link);
  const file = { uri: name, name };
  picture = await (isSaved ? source.load({ file }) : source.forDeal({ image: file }));
  const { width, height } = picture.canvas();
  const { data } = pixelsOf(picture.canvas());
  let opaque = true;
  for (let alpha = 3; alpha < data.length; alpha += 4) opaque &&= data[alpha] === 255;
  return { width, height, opaque, likeness: picture.likeness(3) };
}

export const pixels = () => picture.canvas().toDataURL();

export const reference = () => picture.ref;

/** How many pixels across its close-up has, and its colours at some pixels of a canvas that wide. */
export async function closeUp(wanted: number, spots: number[][]) {
  const found = await picture.closeUp(wanted);
  if (!found) return undefined;
  const context = createSurface({ width: found.width, height: found.width / picture.aspect });
  found.paint(context, context.canvas);
  const greens = spots.map(([x, y]) => context.getImageData(x, y, 1, 1).data[1]);
  return { width: Math.round(found.width), greens };
}

export const variety = (size: number) => new Set(picture.likeness(size)).size;

export function colourAt(across: number, down: number) {
  const canvas = picture.canvas();
  const [x, y] = [across * canvas.width, down * canvas.height];
  return [...canvas.getContext('2d')!.getImageData(x, y, 1, 1).data.subarray(0, 3)];
}

export const colourCount = () =>
  new Set(new Uint32Array(pixelsOf(picture.canvas()).data.buffer)).size;

/**
 * The mean difference in grey levels from a screenshot of a file on black above the same on white.
 * The two give each pixel's transparency, and so what it should be on the ground that fits best.
 */
export async function differenceFrom(screenshot: string) {
  const shot = await createImageBitmap(new Blob([bytesOf(screenshot)]));
  const halves = [0, 1].map((half) =>
    createImageBitmap(shot, 0, (half * shot.height) / 2, shot.width, shot.height / 2),
  );
  const [black, white, ours] = [...(await Promise.all(halves)), picture.canvas()].map((image) => {
    const full = createSurface(image);
    full.drawImage(image, 0, 0);
    return averageInto(64, readPixels(full)).data;
  });
  let total = 0;
  for (const channel of [0, 1, 2]) {
    const places = Array.from({ length: 64 * 64 }, (_, pixel) => 4 * pixel + channel);
    const sum = (term: (at: number) => number) => places.reduce((all, at) => all + term(at), 0);
    const clear = (at: number) => (white![at]! - black![at]!) / 255;
    const ground =
      sum((at) => clear(at) * (ours![at]! - black![at]!)) / (sum((at) => clear(at) ** 2) || 1);
    total += sum((at) => Math.abs(black![at]! + ground * clear(at) - ours![at]!));
  }
  return total / (3 * 64 * 64);
}

export async function campaign(seed: number) {
  source = new ImageSource(link);
  const levels = new Levels(source);
  const dealt = await levels.deal({ mode: CAMPAIGN.id, seed }, CAMPAIGN);
  return (await levels.filled(dealt)).map(({ name }) => name);
}

/** What Arcade picks for a single puzzle. */
export async function pick(mode: string) {
  const deal = { mode, seed: 0, another: true };
  const { levels } = await new Levels(new ImageSource(link)).deal(deal, modeOf('puzzle', mode));
  return levels[0];
}

/** The width of the widest canvas whose pixels were read while a campaign was dealt. */
export async function widestReadForCampaign() {
  const { prototype } = CanvasRenderingContext2D;
  const { getImageData } = prototype;
  let widest = 0;
  prototype.getImageData = function (...area) {
    widest = Math.max(widest, this.canvas.width);
    return getImageData.apply(this, area);
  };
  await campaign(0).finally(() => (prototype.getImageData = getImageData));
  return widest;
}

/** A drawn picture's tiles as the eye sees them, and a digest of its pixels. */
export async function drawn(seed: number) {
  const image = await source.load({ drawn: seed });
  const [name, canvas] = [image.name, image.canvas()];
  const pixels = pixelsOf(canvas);
  const likeness = new Likeness(pixels);
  const digest = new Uint32Array(await crypto.subtle.digest('SHA-1', pixels.data)).join();
  return { name, digest, varieties: [3, 4, 5, 6].map((size) => likeness.variety(size)) };
}

/** A logo in the middle of a flat ground, as base 64 of a JPEG. */
export function jpegLogo(side: number, quality: number) {
  const context = createSurface({ width: side, height: side });
  context.fillStyle = '#3b7fc4';
  context.fillRect(0, 0, side, side);
  const speckled = readPixels(context);
  speckled.data.forEach((value, at) => {
    if (at % 4 < 3) speckled.data[at] = value + 4 * Math.sin(at * at);
  });
  context.putImageData(speckled, 0, 0);
  context.fillStyle = '#ffd400';
  context.arc(side / 2, side / 2, side * 0.16, 0, 7);
  context.fill();
  return context.canvas.toDataURL('image/jpeg', quality).split(',')[1]!;
}

/** The first frame of an animation, as base 64 of a PNG. */
export async function firstFrame(file: string, type: string) {
  const { image } = await new ImageDecoder({ data: bytesOf(file), type }).decode();
  const context = createSurface({ width: image.displayWidth, height: image.displayHeight });
  context.drawImage(image, 0, 0);
  image.close();
  return context.canvas.toDataURL().split(',')[1]!;
}
