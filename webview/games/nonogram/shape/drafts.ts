// Ways to lay a grid over a shape. None of them is known to be fair yet.
import type { Area } from '../../../base/area';
import { DIRECTIONS } from '../../../base/geometry';
import { neighbour, placesOf } from '../../../base/grid';
import { pause } from '../../../base/pacing';
import { type Shape, squareAround } from './finding';

export const FILLED = { least: 0.25, most: 0.75 };

/** In cells: the room around a shape's box, and how far the grid is moved. Halves keep a symmetry. */
const MARGINS = [0, -0.25, 0.25, 0.5, 1, 1.5, 2];
const PHOTO_MARGINS = [0, -1, -2, -3];
const SHIFTS = { across: [0, 0.5], down: [0, 0.25, -0.25, 0.5] };
const CROPS_KEPT = 6;
const THRESHOLDS = [0.5, 0.42, 0.58, 0.33, 0.25];
/** For a shape that no threshold brings within the bounds: the shares to fill, if it is thin or thick. */
const SHARES = { thin: [0.27, 0.32, 0.38, 0.46], thick: [0.7, 0.64, 0.56, 0.48] };
/** What a cell gains on its neighbours, so that thin lines and gaps last. */
const SHARPENING = 0.6;
/** The likeness that a margin of the whole grid would cost. */
const MARGIN_COST = 0.7;

export interface Crop {
  readonly area: Area;
  /** The share of each cell that the shape covers. */
  readonly cover: readonly number[];
  /** All that the shape's box holds, in cells. */
  readonly amount: number;
  readonly cost: number;
}

export interface Draft {
  readonly crop: Crop;
  readonly cells: readonly boolean[];
}

export function isWithinBounds(cells: readonly boolean[]): boolean {
  const share = cells.filter(Boolean).length / cells.length;
  return share >= FILLED.least && share <= FILLED.most;
}

/** What the cells and the shape have in common, as a share of what either has. */
export function likenessOf({ crop: { cover, amount }, cells }: Draft): number {
  let common = 0;
  let filled = 0;
  for (let place = 0; place < cells.length; place++) {
    if (!cells[place]) continue;
    common += cover[place] ?? 0;
    filled += 1;
  }
  return common / Math.max(1, filled + amount - common);
}

/** By threshold where that stays within the bounds, and then by the share that is filled. */
export async function* draftsOf(shape: Shape, size: number): AsyncGenerator<Draft[]> {
  const around = placesOf(size).map((place) =>
    DIRECTIONS.map((way) => neighbour(size, place, way) ?? place),
  );
  const blurred = (cover: readonly number[]): number[] =>
    around.map((places) => places.reduce((sum, place) => sum + (cover[place] ?? 0), 0) / 4);
  const crops = await bestCrops(shape, size);

  yield crops.flatMap((crop) => {
    const soft = blurred(crop.cover);
    const sharp = crop.cover.map((own, place) => own + SHARPENING * (own - (soft[place] ?? 0)));
    return THRESHOLDS.map((least) => ({ crop, cells: sharp.map((own) => own > least) })).filter(
      ({ cells }) => isWithinBounds(cells),
    );
  });

  yield crops.flatMap((crop) => {
    // Of cells with the same cover, those nearest to the shape are filled first.
    let nearness = crop.cover;
    for (let times = 0; times < size; times++)
      nearness = blurred(nearness).map((soft, place) => soft / 4 + (crop.cover[place] ?? 0));
    const order = placesOf(size).sort((a, b) => (nearness[b] ?? 0) - (nearness[a] ?? 0));
    return SHARES[crop.amount < order.length / 2 ? 'thin' : 'thick'].map((share) => {
      const filled = new Set(order.slice(0, Math.round(share * order.length)));
      return { crop, cells: placesOf(size).map((place) => filled.has(place)) };
    });
  });
}

/** Those whose cells' edges fall best on the shape's. */
async function bestCrops({ ink, box, isPhoto }: Shape, size: number): Promise<Crop[]> {
  const shifts = SHIFTS.across.flatMap((x) => SHIFTS.down.map((y) => ({ x, y })));
  const inBox = ink.amountIn(box);
  const rated: { crop: Crop; worth: number }[] = [];
  for (const margin of isPhoto ? PHOTO_MARGINS : MARGINS) {
    const cell = Math.max(box.width, box.height) / (size - 2 * margin);
    const square = squareAround(box, cell * size);
    for (const shift of shifts.slice(0, isPhoto && margin === 0 ? 1 : undefined)) {
      const area = { ...square, x: square.x + shift.x * cell, y: square.y + shift.y * cell };
      const cover = ink.inCells(area, size, box);
      const amount = (isPhoto ? ink.amountIn(area) : inBox) / cell ** 2;
      const crop = { area, cover, amount, cost: (MARGIN_COST * Math.abs(margin)) / size };
      rated.push({ crop, worth: fitOf(crop) });
    }
    await pause();
  }
  rated.sort((a, b) => b.worth - a.worth);
  return rated.slice(0, CROPS_KEPT).map(({ crop }) => crop);
}

function fitOf(crop: Crop): number {
  const cells = crop.cover.map((own) => own > 0.5);
  const share = crop.amount / cells.length;
  const outOfBounds = Math.max(0, FILLED.least - share, share - FILLED.most);
  return likenessOf({ crop, cells }) - crop.cost - 3 * outOfBounds;
}
