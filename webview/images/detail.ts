import { averageInto, colourAt, contrast, type Pixels } from './pixels';

/** The difference between neighbours, in grey levels, from which a place is not flat. */
const FAINT = 3;
/** One hard edge is worth no more than a few soft ones. */
const STRONG = 24;

const THUMBNAIL_SIDE = 48;

/** How much a pixel of an opaque picture differs from those left of it and above it. */
function detailAt(pixels: Pixels, x: number, y: number): number {
  const index = y * pixels.width + x;
  const colour = colourAt(pixels, index);
  const step = Math.max(
    x > 0 ? contrast(colour, colourAt(pixels, index - 1)) : 0,
    y > 0 ? contrast(colour, colourAt(pixels, index - pixels.width)) : 0,
  );
  return Math.min(step, STRONG);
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

/** True for the thumbnails of one picture in two files, even at another size or quality. */
export function showTheSame(a: Pixels, b: Pixels): boolean {
  const differs = (index: number): boolean =>
    contrast(colourAt(a, index), colourAt(b, index)) > STRONG;
  return shareOfThumbnail(differs) < 0.005;
}

/**
 * Where the most detailed stretch of a long picture starts. Both that and `share`, the stretch's
 * length, are fractions of the long side.
 */
export function mostDetailedStretch(pixels: Pixels, share: number): number {
  const wide = pixels.width >= pixels.height;
  const length = wide ? pixels.width : pixels.height;
  const breadth = wide ? pixels.height : pixels.width;
  const totals = [0];
  let total = 0;
  for (let along = 0; along < length; along++) {
    for (let across = 0; across < breadth; across++) {
      total += wide ? detailAt(pixels, along, across) : detailAt(pixels, across, along);
    }
    totals.push(total);
  }
  const span = Math.max(1, Math.round(share * length));
  const details = totals.slice(span).map((end, start) => end - (totals[start] ?? 0));
  const most = details.reduce((a, b) => Math.max(a, b));
  // The middle of a run of equally good stretches has a lone logo in its centre.
  const isBest = (detail = -1): boolean => detail >= 0.999 * most;
  const first = details.findIndex((detail) => isBest(detail));
  let last = first;
  while (isBest(details[last + 1])) last++;
  return Math.min(1 - share, (first + last) / 2 / length);
}
