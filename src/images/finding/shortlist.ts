import { MAX_BYTES } from '../../common/images';

/** Lengths are looked up in batches, until enough files are too long to be icons. */
const SAMPLED_AT_ONCE = 48;
const MOST_SAMPLED = 480;
const SIZEABLE_BYTES = 20_000;
/** A shorter file is an icon, or too plain for a puzzle, and is not worth opening. */
const LEAST_BYTES = 4000;

/** The most files that the page may open. */
const SHORTLISTED = 18;
/** Files played lately get a few places after the best new ones, which may be no good. */
const NEW_FIRST = 6;
const REPLAYS = 3;

/** A file of about this length is as promising as any: a longer one only takes longer to read. */
const AMPLE_BYTES = 200_000;
const SLOW_BYTES = 12_000_000;

const PHOTO_FORMAT = /\.(jpe?g|jpe|jfif|webp|avif)$/i;
const DRAWING_FORMAT = /\.(svgz?|ico)$/i;
const ICON_WORD = /icon|logo|sprite|emoji|badge|flag|cursor|thumb|mipmap/i;

interface Found {
  readonly path: string;
  /** 0 if it was not played lately, and higher the more recently it was. */
  readonly recency: number;
  /** Slow for thousands, so it is asked only of the files that are reached. */
  isLeftOut?(): boolean;
}

/** Each step is worth more than chance can add. */
function promiseOfName(path: string): number {
  const format = PHOTO_FORMAT.test(path) ? 1 : DRAWING_FORMAT.test(path) ? -1 : 0;
  return ICON_WORD.test(path) ? format - 2 : format;
}

function promiseOfLength(length: number): number {
  return Math.log2(Math.min(length, AMPLE_BYTES)) - (length > SLOW_BYTES ? 2 : 0);
}

function mostPromising<Item>(
  items: Item[],
  count: number,
  promise: (item: Item) => number,
  accept: (item: Item) => boolean = () => true,
): Item[] {
  const sorted = items
    .map((item) => ({ item, promise: promise(item) }))
    .sort((a, b) => b.promise - a.promise);
  const best: Item[] = [];
  for (const { item } of sorted) {
    if (best.length === count) break;
    if (accept(item)) best.push(item);
  }
  return best;
}

/**
 * The files that a pick should try, in order, chosen by name and length without opening any. Of
 * those played lately it offers the longest ago. `lengthOf` gives 0 for a file that is of no use.
 */
export async function shortlist<File extends Found>(
  files: readonly File[],
  lengthOf: (file: File) => Promise<number>,
  random: () => number,
): Promise<File[]> {
  const isWanted = (file: File): boolean => !file.isLeftOut?.();
  const fresh = files.filter(({ recency }) => recency === 0);
  const sample = mostPromising(
    fresh,
    MOST_SAMPLED,
    ({ path }) => promiseOfName(path) + random(),
    isWanted,
  );
  const measure = async (batch: File[]): Promise<{ file: File; length: number }[]> => {
    const all = batch.map(async (file) => ({ file, length: await lengthOf(file) }));
    return (await Promise.all(all)).filter(
      ({ length }) => length >= LEAST_BYTES && length <= MAX_BYTES,
    );
  };
  const measured: { file: File; length: number }[] = [];
  const sizeable = (): number => measured.filter(({ length }) => length >= SIZEABLE_BYTES).length;
  while (sample.length > 0 && sizeable() < NEW_FIRST)
    measured.push(...(await measure(sample.splice(0, SAMPLED_AT_ONCE))));
  const best = mostPromising(
    measured,
    SHORTLISTED,
    ({ file, length }) => promiseOfLength(length) + promiseOfName(file.path) / 2 + 2 * random(),
  );
  const played = files.filter(({ recency }) => recency > 0);
  const earliest = mostPromising(played, SHORTLISTED, ({ recency }) => -recency, isWanted);
  const replays = (await measure(earliest)).map(({ file }) => file);
  const news = best.map(({ file }) => file);
  const first = [...news.splice(0, NEW_FIRST), ...replays.splice(0, REPLAYS)];
  return [...first, ...news, ...replays].slice(0, SHORTLISTED);
}
