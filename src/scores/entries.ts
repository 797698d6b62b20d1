import { findMode, modeOf } from '../common/catalog';
import { INPUTS, type RunResult, TAKE_OVER } from '../common/results';
import { dayOf } from '../common/calendar';
import type { Ranking } from '../common/modes';
import { compareContent, firstOfEach, groupBy } from './order';
import { nowInSeconds } from './storage';

export const TABLE_LENGTH = 10;
const UNRANKED_LENGTH = 3;
const NAME_BYTES = 40;
/** A clock may be this fast and still be believed. */
const CLOCK_SLACK_SECONDS = 10 * 60;
export const MAX_SCORE = 999_999_999;
export const MAX_MOVES = 99_999;

/** One run. A field that its kind has no use for is zero or empty. */
export interface Entry {
  /** Stored, so that a release can merge the tables of games that it does not know. */
  readonly kind: Ranking;
  readonly game: string;
  readonly mode: string;
  readonly input: string;
  readonly id: string;
  readonly score: number;
  /** Seconds since 1970. */
  readonly at: number;
  readonly day: number;
  readonly moves: number;
  readonly image: string;
  readonly levels: number;
  readonly unranked: boolean;
  /** The run can go on, perhaps in another table. Until it ends, it pushes no other out. */
  readonly open: boolean;
}

export const NO_DETAILS = { day: 0, moves: 0, image: '', levels: 0, unranked: false, open: false };
export type StoredRow = Pick<Entry, 'id' | 'score' | 'at'> & Partial<typeof NO_DETAILS>;
export type Table = Pick<Entry, 'kind' | 'game' | 'mode' | 'input'>;

export function createEntry(
  { kind, game, mode, input }: Table,
  { id, score, at, ...details }: StoredRow,
): Entry {
  const image = clipName(details.image ?? '');
  return { kind, game, mode, input, id, score, at, ...NO_DETAILS, ...details, image };
}

export function entryOf(result: RunResult, at: number, open = false): Entry {
  const { id, image = '', levels = 0, unranked = false } = result;
  const kind = modeOf(result.game, result.mode).ranking;
  const details = {
    points: { unranked, levels },
    times: { unranked, image, moves: Math.min(result.moves ?? 0, MAX_MOVES) },
    daily: { day: result.day ?? dayOf(new Date(at * 1000)) },
  };
  // A daily table has no place for a result that is no record, which so counts only as played.
  const score = kind === 'daily' && unranked ? 0 : Math.min(result.score, MAX_SCORE);
  return createEntry({ ...result, kind }, { id, score, at, open, ...details[kind] });
}

export function tableKey({ game, mode, input }: Omit<Table, 'kind'>): string {
  return `${game}/${mode}/${input}`;
}

/** False for a table that only a later release can show. */
export function isKnown({ game, mode, input }: Table): boolean {
  return findMode(game, mode) !== undefined && INPUTS.some((known) => known === input);
}

/** Cuts out the middle, since names tend to differ at their ends. */
function clipName(name: string): string {
  const fits = (text: string): boolean =>
    new TextEncoder().encode(JSON.stringify(text)).length - 2 <= NAME_BYTES;
  const plain = name.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  if (plain === '' || fits(plain)) return plain;
  const head = Array.from(plain.slice(0, 2 * NAME_BYTES)).slice(0, NAME_BYTES);
  const tail = Array.from(plain.slice(-2 * NAME_BYTES)).slice(-NAME_BYTES);
  const joined = (): string => `${head.join('')}…${tail.join('')}`;
  while (!fits(joined())) {
    if (head.length > tail.length) head.pop();
    else tail.shift();
  }
  return joined();
}

/** Best first; of two equal results the earlier holds the place. Daily tables go by day first. */
export function byRank(a: Entry, b: Entry): number {
  const byScore = a.kind === 'times' ? a.score - b.score : b.score - a.score;
  const byPlay = byScore || b.levels - a.levels || a.moves - b.moves;
  return b.day - a.day || byPlay || a.at - b.at || compareContent(a, b);
}

/** Of one run's entries, the latest first. A hint and another input leave earlier points behind. */
export function byProgress(a: Entry, b: Entry): number {
  const byInput = TAKE_OVER.indexOf(b.input) - TAKE_OVER.indexOf(a.input);
  return Number(b.unranked) - Number(a.unranked) || byInput || byRank(a, b);
}

export function byNewest(a: Entry, b: Entry): number {
  return b.at - a.at || byRank(a, b);
}

/** Dated in the future, by a wrong clock or an edited file. Another time zone may be a day on. */
export function isAhead({ at, day }: Pick<Entry, 'at' | 'day'>, now = nowInSeconds()): boolean {
  return at > now + CLOCK_SLACK_SECONDS || day > dayOf(new Date(now * 1000)) + 1;
}

/** Those that are dated ahead have places of their own, and so push out no real ones. */
export function latest<Item>(
  latestFirst: readonly Item[],
  count: number,
  isDatedAhead: (item: Item) => boolean,
): Item[] {
  return [false, true].flatMap((ahead) =>
    latestFirst.filter((item) => isDatedAhead(item) === ahead).slice(0, count),
  );
}

export interface Selection {
  /** The best ones; in a daily table, the best of each of the last days played. */
  readonly top: readonly Entry[];
  readonly fewestMoves: Entry | undefined;
  readonly unranked: readonly Entry[];
}

/** The three picks do not look at each other, which is what keeps merging associative. */
export function select(table: readonly Entry[]): Selection {
  const ranked = table.filter((entry) => !entry.unranked).sort(byRank);
  const unranked = table.filter((entry) => entry.unranked).sort(byNewest);
  const places = firstOfEach(ranked, (entry) => (entry.kind === 'daily' ? entry.day : entry.id));
  const [first] = table;

  return {
    top:
      first?.kind === 'daily'
        ? latest(places, TABLE_LENGTH, isAhead)
        : places.slice(0, TABLE_LENGTH),
    fewestMoves: ranked.filter(({ moves }) => moves > 0).sort((a, b) => a.moves - b.moves)[0],
    unranked: latest(
      firstOfEach(unranked, ({ id }) => id),
      UNRANKED_LENGTH,
      isAhead,
    ),
  };
}

export function selected({ top, fewestMoves, unranked }: Selection): Entry[] {
  return [...new Set([...top, ...(fewestMoves ? [fewestMoves] : []), ...unranked])];
}

export function keepBest(entries: readonly Entry[], counted: ReadonlySet<string>): Entry[] {
  const ended = entries.filter(({ open }) => !open);
  const endedIds = new Set([...counted, ...ended.map(({ id }) => id)]);
  const open = entries.filter(({ id }) => !endedIds.has(id)).sort(byProgress);
  const scored = ended.filter(({ score }) => score > 0);
  const tables = groupBy(scored, (entry) => `${tableKey(entry)}/${entry.kind}`).values();
  return [
    ...[...tables].flatMap((table) => selected(select(table))),
    ...firstOfEach(open, ({ id }) => id),
  ];
}
