import type { Taste } from './tastes';

/** Lengths are looked up in batches, until enough files have one that is promising. */
const SAMPLED_AT_ONCE = 48;
const MOST_SAMPLED = 480;

/** Files played lately get a few places after the best new ones, which may be no good. */
const NEW_FIRST = 6;
const REPLAYS = 3;

interface Found {
  readonly path: string;
  /** 0 if it was not played lately, and higher the more recently it was. */
  readonly recency: number;
  /** Slow for thousands, so it is asked only of the files that are reached. */
  isLeftOut?(): boolean;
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
  taste: Taste,
  lengthOf: (file: File) => Promise<number>,
  random: () => number,
): Promise<File[]> {
  const { shortlisted, promiseOfName, promiseOfLength } = taste;
  const isWanted = (file: File): boolean => taste.mayBe(file.path) && !file.isLeftOut?.();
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
      ({ file, length }) => length > 0 && taste.mayHave(length, file.path),
    );
  };
  const measured: { file: File; length: number }[] = [];
  const sizeable = (): number =>
    measured.filter(({ length }) => length >= taste.sizeableBytes).length;
  while (sample.length > 0 && sizeable() < NEW_FIRST)
    measured.push(...(await measure(sample.splice(0, SAMPLED_AT_ONCE))));
  const best = mostPromising(
    measured,
    shortlisted,
    ({ file, length }) => promiseOfLength(length) + promiseOfName(file.path) / 2 + 2 * random(),
  );
  const played = files.filter(({ recency }) => recency > 0);
  const earliest = mostPromising(played, shortlisted, ({ recency }) => -recency, isWanted);
  const replays = (await measure(earliest)).map(({ file }) => file);
  const news = best.map(({ file }) => file);
  const first = [...news.splice(0, NEW_FIRST), ...replays.splice(0, REPLAYS)];
  return [...first, ...news, ...replays].slice(0, shortlisted);
}
