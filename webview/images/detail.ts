import { averageInto, type Colour, colourAt, contrast, type Pixels } from './pixels';

/** The difference between neighbours, in grey levels, from which a place is not flat. */
const FAINT = 3;
/** One hard edge is worth no more than a few soft ones. */
const STRONG = 24;

/** A tile of a puzzle of any size has a whole number of these cells. */
const THUMBNAIL_SIDE = 60;
const FLAT_SIDE = 2;
const GROUND = { exactShare: 0.15, ripple: 8 };

function detailAt(pixels: Pixels, x: number, y: number): number {
  const index = y * pixels.width + x;
  const colour = colourAt(pixels, index);
  const step = Math.max(
    x > 0 ? contrast(colour, colourAt(pixels, index - 1)) : 0,
    y > 0 ? contrast(colour, colourAt(pixels, index - pixels.width)) : 0,
  );
  return Math.min(step, STRONG);
}

export function detailOfRows(pixels: Pixels): number[] {
  const columns = Array.from({ length: pixels.width }, (_, x) => x);
  return Array.from({ length: pixels.height }, (_, y) =>
    columns.reduce((sum, x) => sum + detailAt(pixels, x, y), 0),
  );
}

export function thumbnailOf(pixels: Pixels): Pixels {
  return averageInto(THUMBNAIL_SIDE, pixels);
}

function shareOfThumbnail(counts: (index: number) => boolean): number {
  const cells = Array.from({ length: THUMBNAIL_SIDE ** 2 }, (_, index) => index);
  return cells.filter(counts).length / cells.length;
}

/** The share of a picture that is not flat: most of a photograph, little of a logo. */
export function detailedShare(thumbnail: Pixels): number {
  return shareOfThumbnail(
    (index) =>
      detailAt(thumbnail, index % THUMBNAIL_SIDE, Math.floor(index / THUMBNAIL_SIDE)) > FAINT,
  );
}

export function showTheSame(a: Pixels, b: Pixels): boolean {
  const differs = (index: number): boolean =>
    contrast(colourAt(a, index), colourAt(b, index)) > STRONG;
  return shareOfThumbnail(differs) < 0.005;
}

/**
 * The share of a picture that is bare ground, which a photograph's grain never is: of exactly one
 * colour over some pixels, or a JPEG's ripples around a colour that much of it has exactly.
 */
export function flatShare(pixels: Pixels): number {
  const along = (index: number, length: number): number =>
    Math.floor(((index + 0.5) / THUMBNAIL_SIDE) * (length - FLAT_SIDE));
  const places = Array.from(
    { length: THUMBNAIL_SIDE ** 2 },
    (_, cell) =>
      along(Math.floor(cell / THUMBNAIL_SIDE), pixels.height) * pixels.width +
      along(cell % THUMBNAIL_SIDE, pixels.width),
  );
  const share = (counts: (place: number) => boolean): number =>
    places.filter(counts).length / places.length;
  const from = (colour: Colour, place: number): number => contrast(colour, colourAt(pixels, place));
  const even = share((place) => {
    const colour = colourAt(pixels, place);
    return from(colour, place + FLAT_SIDE) + from(colour, place + FLAT_SIDE * pixels.width) === 0;
  });
  const greens = Uint8Array.from(places, (place) => pixels.data[4 * place + 1] ?? 0);
  const middle = greens.toSorted()[greens.length >> 1] ?? 0;
  const ofMiddle = places.filter((_, cell) => greens[cell] === middle);
  const median = colourAt(pixels, ofMiddle[ofMiddle.length >> 1] ?? 0);
  const near = (most: number): number => share((place) => from(median, place) <= most);
  return Math.max(even, near(0) > GROUND.exactShare ? near(GROUND.ripple) : 0);
}
