import { PUZZLE_SIZES } from '../../src/common/games/puzzle';
import { clamp } from '../base/geometry';
import { placesOf } from '../base/grid';
import { thumbnailOf } from './detail';
import { averageInto, colourAt, contrast, visibleDifference, type Pixels } from './pixels';

// The limits here are a model of the eye, checked on generated and sample pictures only.

/** Cells along each side of a picture: about two screen pixels each, and whole at every size. */
const CELLS = 360;

/**
 * The eye adds up a difference over an area: a speck must be strong to be seen, a line less so and
 * a patch hardly at all. Noise cancels out over the same areas, and so stays below every limit.
 */
const MARKS = [
  { width: 6, height: 6, greyLevels: 4 },
  { width: 6, height: 1, greyLevels: 9 },
  { width: 1, height: 6, greyLevels: 9 },
  { width: 2, height: 2, greyLevels: 11 },
  { width: 1, height: 1, greyLevels: 22 },
];
type Mark = (typeof MARKS)[number];

/** Beside a strong edge the eye misses much more, and that is where a JPEG has its ripples. */
const EDGE = { greyLevels: 60, reach: 16, tolerance: 3 };

/**
 * Most tiles differ plainly in a thumbnail, whose cells are each six of the others a side. Some
 * 2 × 2 part of a cell then differs by as much, which is past its limit even beside an edge.
 */
const PLAIN_GREY_LEVELS = 11 * EDGE.tolerance;

/** Tells which tiles of an opaque picture a person could not tell apart. */
export class Likeness {
  readonly thumbnail: Pixels;
  private fine: { cells: Pixels } | { pixels: Pixels };
  private readonly known = new Map<number, number[]>();

  constructor(pixels: Pixels) {
    this.thumbnail = thumbnailOf(pixels);
    this.fine = { pixels };
  }

  at(size: number): number[] {
    const likeness = this.known.get(size) ?? this.compareTiles(size);
    this.known.set(size, likeness);
    return [...likeness];
  }

  variety(size: number): number {
    return new Set(this.at(size)).size;
  }

  isBlank(): boolean {
    return PUZZLE_SIZES.every((size) => this.variety(size) === 1);
  }

  private get cells(): Pixels {
    if ('pixels' in this.fine) this.fine = { cells: averageInto(CELLS, this.fine.pixels) };
    return this.fine.cells;
  }

  /** A tile is held against the first of each kind only, so a slow gradient forms no chain. */
  private compareTiles(size: number): number[] {
    const corner = (tile: number, cells: number): number =>
      (cells / size) * (Math.floor(tile / size) * cells + (tile % size));
    const { width } = this.thumbnail;
    const isAlike = (a: number, b: number): boolean =>
      !this.differPlainly(corner(a, width), corner(b, width), width / size) &&
      !MARKS.some((mark) => this.differ(corner(a, CELLS), corner(b, CELLS), CELLS / size, mark));
    const kinds: number[] = [];
    return placesOf(size).map((tile) => {
      const twin = kinds.find((kind) => isAlike(kind, tile));
      if (twin === undefined) kinds.push(tile);
      return twin ?? tile;
    });
  }

  private differPlainly(a: number, b: number, side: number): boolean {
    const { thumbnail } = this;
    for (let y = 1; y < side - 1; y++) {
      for (let x = 1; x < side - 1; x++) {
        const offset = y * thumbnail.width + x;
        const difference = contrast(
          colourAt(thumbnail, a + offset),
          colourAt(thumbnail, b + offset),
        );
        if (difference > PLAIN_GREY_LEVELS) return true;
      }
    }
    return false;
  }

  /** The outermost cells of a tile do not count: the seam between tiles hides them. */
  private differ(a: number, b: number, side: number, mark: Mark): boolean {
    const lastX = side - 1 - mark.width;
    const lastY = side - 1 - mark.height;
    for (let y = 1; y < side - 1; y += Math.ceil(mark.height / 2)) {
      for (let x = 1; x < side - 1; x += Math.ceil(mark.width / 2)) {
        const offset = Math.min(y, lastY) * CELLS + Math.min(x, lastX);
        if (this.shows(a + offset, b + offset, mark)) return true;
      }
    }
    return false;
  }

  private shows(a: number, b: number, mark: Mark): boolean {
    const strength = this.meanDifference(a, b, mark) / mark.greyLevels;
    if (strength <= 1) return false;
    return strength > EDGE.tolerance || !(this.isNearEdge(a) || this.isNearEdge(b));
  }

  private isNearEdge(cell: number): boolean {
    const colour = colourAt(this.cells, cell);
    for (let dy = -EDGE.reach; dy <= EDGE.reach; dy += 2) {
      for (let dx = -EDGE.reach; dx <= EDGE.reach; dx += 2) {
        const x = clamp((cell % CELLS) + dx, 0, CELLS - 1);
        const y = clamp(Math.floor(cell / CELLS) + dy, 0, CELLS - 1);
        if (contrast(colour, colourAt(this.cells, y * CELLS + x)) > EDGE.greyLevels) return true;
      }
    }
    return false;
  }

  private meanDifference(a: number, b: number, { width, height }: Mark): number {
    const { data } = this.cells;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const first = 4 * (a + y * CELLS + x);
        const second = 4 * (b + y * CELLS + x);
        red += (data[first] ?? 0) - (data[second] ?? 0);
        green += (data[first + 1] ?? 0) - (data[second + 1] ?? 0);
        blue += (data[first + 2] ?? 0) - (data[second + 2] ?? 0);
      }
    }
    return visibleDifference(red, green, blue) / (width * height);
  }
}
