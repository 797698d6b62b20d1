// What in an image is its shape: its silhouette, with any detail in it cut out, or else its dark.
import type { Area } from '../../../base/area';
import { clamp } from '../../../base/geometry';
import { pause } from '../../../base/pacing';
import { colourAt, contrast, type Pixels, visibleDifference } from '../../../images/pixels';
import { cluesOf, runsToALine } from '../rules/lines';
import { Ink } from './ink';
import { markIn } from './mark';
import { STRIDE, tonesOf } from './tones';

/**
 * In grey levels. Less than `faint` is a JPEG's ripple, and `plain` is seen at a glance. Against a
 * ground, a pixel is bare up to `ground`, and wholly ink from `full`.
 */
const CONTRAST = { faint: 3, ground: 10, plain: 45, full: 72 };
/** An image has a plain ground if this share of its border has one colour. */
const GROUND_SHARE = 0.6;
const LEAST_CLEAR_SHARE = 0.01;
const SOLID = 0.95;
const LEAST_BOLD_DENSITY = 0.24;
/** A second tone that has less of the silhouette is its edge's blur, and no detail. */
const LEAST_DETAIL = 0.02;
/** A tone that has more of the outline is a part of the silhouette, and not a detail in it. */
const MOST_OUTLINE = 0.15;
/** A silhouette that fills more of its box is only a tile, which bears the shape. */
const TILE_DENSITY = 0.87;
/** With no more runs to a line than this, a silhouette is a disc or a shield, and tells nothing. */
const BLOB_RUNS = 1.15;

export interface Shape {
  readonly ink: Ink;
  /** The part to make the grid of. */
  readonly box: Area;
  /** It has no ground, so the grid has to stay within it. */
  readonly isPhoto: boolean;
}

/** Undefined for an image of one flat colour. */
export async function shapeIn(pixels: Pixels): Promise<Shape | undefined> {
  const { width, height } = pixels;
  const silhouette = byOpacity(pixels) ?? byGround(pixels);
  await pause();
  if (silhouette) {
    const whole = new Ink(width, height, silhouette);
    const mark = markIn(whole);
    const ink = await withDetail(pixels, whole, mark);
    return { ink, box: ink.boxIn(mark), isPhoto: false };
  }
  const tones = await tonesOf(pixels, new Float32Array(width * height).fill(1));
  if (tones.contrast < CONTRAST.faint) return undefined;
  const ink = new Ink(width, height, tones.darkness);
  return { ink, box: mostVariedSquare(ink), isPhoto: true };
}

/** At a glance: it may read well, and is worth making a grid of. */
export function isBold({ ink, box, isPhoto }: Shape): boolean {
  return !isPhoto && ink.amountIn(box) >= LEAST_BOLD_DENSITY * Math.max(box.width, box.height) ** 2;
}

function byOpacity({ data, width, height }: Pixels): Float32Array | undefined {
  const values = new Float32Array(width * height);
  let most = 0;
  let clear = 0;
  for (let at = 0; at < values.length; at++) most = Math.max(most, data[4 * at + 3] ?? 0);
  for (let at = 0; at < values.length && most > 0; at++)
    if ((values[at] = (data[4 * at + 3] ?? 0) / most) < 0.5) clear += 1;
  return clear > LEAST_CLEAR_SHARE * values.length ? values : undefined;
}

function byGround(pixels: Pixels): Float32Array | undefined {
  const { data, width, height } = pixels;
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]);
  const border = [...across, ...down].flat().map((at) => colourAt(pixels, at));
  const middle = (channel: number): number =>
    Float32Array.from(border, (colour) => colour[channel] ?? 0).sort()[border.length >> 1] ?? 0;
  const [red, green, blue] = [middle(0), middle(1), middle(2)];
  const bare = border.filter((colour) => contrast(colour, [red, green, blue]) <= CONTRAST.ground);
  if (bare.length < GROUND_SHARE * border.length) return undefined;

  const values = new Float32Array(width * height);
  let most = 0;
  for (let at = 0; at < values.length; at++) {
    const difference = visibleDifference(
      (data[4 * at] ?? 0) - red,
      (data[4 * at + 1] ?? 0) - green,
      (data[4 * at + 2] ?? 0) - blue,
    );
    most = Math.max(most, (values[at] = difference));
  }
  if (most < 2 * CONTRAST.faint) return undefined;
  const [none, full] = [Math.min(CONTRAST.ground, most / 3), Math.min(CONTRAST.full, 0.8 * most)];
  return values.map((value) => clamp((value - none) / (full - none), 0, 1));
}

async function withDetail(pixels: Pixels, silhouette: Ink, box: Area): Promise<Ink> {
  const { width, height, values } = silhouette;
  const inBox = new Float32Array(values.length);
  for (let y = box.y; y < box.y + box.height; y++) {
    const from = y * width + box.x;
    inBox.set(values.subarray(from, from + box.width), from);
  }
  const { darkness, contrast: between } = await tonesOf(pixels, inBox);
  if (between < CONTRAST.plain) return silhouette;
  const isSolid = (at: number): boolean => (inBox[at] ?? 0) > SOLID;
  const meanOver = (counts: (at: number) => unknown): number => {
    let sum = 0;
    let count = 0;
    for (let at = 0; at < inBox.length; at += STRIDE) {
      if (!isSolid(at) || !counts(at)) continue;
      sum += darkness[at] ?? 0;
      count += 1;
    }
    return sum / Math.max(1, count);
  };
  const darkShare = meanOver(() => true);
  const asDetail = (share: number): number => (darkShare < 0.5 ? share : 1 - share);
  if (asDetail(darkShare) < LEAST_DETAIL) return silhouette;
  const only = (tone: 'detail' | 'rest'): Ink => {
    const wantsDark = darkShare < 0.5 === (tone === 'detail');
    for (let at = 0; at < inBox.length; at++)
      if ((darkness[at] ?? 0) > 0.5 !== wantsDark) inBox[at] = 0;
    return new Ink(width, height, inBox);
  };
  if (silhouette.densityIn(box) > TILE_DENSITY) return only('detail');
  const isOutline = (at: number): boolean =>
    !(isSolid(at - 2) && isSolid(at + 2) && isSolid(at - 2 * width) && isSolid(at + 2 * width));
  const isWithin = asDetail(meanOver(isOutline)) < MOST_OUTLINE;
  if (!isWithin && !isBlob(silhouette, box)) return silhouette;
  const rest = only('rest');
  return isWithin || !isBlob(rest, box) ? rest : silhouette;
}

function isBlob(ink: Ink, box: Area): boolean {
  const size = 20;
  const cells = ink.inCells(squareAround(box), size, box);
  return runsToALine(cluesOf(size, (place) => (cells[place] ?? 0) > 0.5)) <= BLOB_RUNS;
}

export function squareAround({ x, y, width, height }: Area, side = Math.max(width, height)): Area {
  return { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
}

/** The middle one, unless another has clearly more of both tones. */
function mostVariedSquare(ink: Ink): Area {
  const middle = squareAround(ink.whole, Math.min(ink.width, ink.height));
  const variety = (square: Area): number =>
    Math.min(0.25, 0.5 - Math.abs(ink.densityIn(square) - 0.5));
  return [0.5, 1.5, 0, 2]
    .map((shift) => ({ ...middle, x: middle.x * shift, y: middle.y * shift }))
    .reduce((best, next) => (variety(next) > variety(best) + 0.02 ? next : best), middle);
}
