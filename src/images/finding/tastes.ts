import { MAX_BYTES } from '../../common/images';

/** What a kind of game can tell of a file by its name and its length. */
export interface Taste {
  /** The most files that the page may open. */
  readonly shortlisted: number;
  /** Once enough files are this long, no more are measured. */
  readonly sizeableBytes: number;
  readonly mayBe: (path: string) => boolean;
  readonly mayHave: (length: number, path: string) => boolean;
  /** Each step is worth more than chance can add. */
  readonly promiseOfName: (path: string) => number;
  readonly promiseOfLength: (length: number) => number;
}

const PHOTO_FORMAT = /\.(jpe?g|jpe|jfif|webp|avif)$/i;
const DRAWING_FORMAT = /\.(svgz?|ico)$/i;
const ICON_WORD = /icon|logo|sprite|emoji|badge|flag|cursor|thumb|mipmap/i;
const LOGO_WORD = /logo|icon|emoji|mipmap/i;
const SHEET_WORD = /sprite|screen|badge|banner|diagram|font/i;

/** A shorter file is an icon, or too plain for a puzzle, and is not worth opening. */
const LEAST_PHOTO_BYTES = 4000;
/** A file of about this length is as promising as any: a longer one only takes longer to read. */
const AMPLE_PHOTO_BYTES = 200_000;
const SLOW_PHOTO_BYTES = 12_000_000;
const MOST_SHAPE_BYTES = { named: 1_500_000, other: 60_000 };

export const PHOTOS: Taste = {
  shortlisted: 18,
  sizeableBytes: 20_000,
  mayBe: () => true,
  mayHave: (length) => length >= LEAST_PHOTO_BYTES && length <= MAX_BYTES,
  promiseOfName(path) {
    const format = PHOTO_FORMAT.test(path) ? 1 : DRAWING_FORMAT.test(path) ? -1 : 0;
    return ICON_WORD.test(path) ? format - 2 : format;
  },
  promiseOfLength: (length) =>
    Math.log2(Math.min(length, AMPLE_PHOTO_BYTES)) - (length > SLOW_PHOTO_BYTES ? 2 : 0),
};

/** Few are opened, since the icon set is as good a game, and is there at once. */
export const SHAPES: Taste = {
  shortlisted: 8,
  sizeableBytes: 0,
  mayBe: (path) => LOGO_WORD.test(path) || !(PHOTO_FORMAT.test(path) || SHEET_WORD.test(path)),
  mayHave: (length, path) => length <= MOST_SHAPE_BYTES[LOGO_WORD.test(path) ? 'named' : 'other'],
  promiseOfName: (path) => (/logo[^/]*$/i.test(path) ? 4 : 0) + (LOGO_WORD.test(path) ? 2 : 0),
  promiseOfLength: () => 0,
};
