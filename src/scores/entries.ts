import { findMode, modeOf } from '../common/catalog';
import { INPUTS, type RunResult } from '../common/results';
import { dayOf } from '../common/calendar';
import type { Ranking } from '../common/modes';
import { compareContent, firstOfEach, groupBy } from './order';
import { nowInSeconds } from './storage';

const TABLE_LENGTH = 10;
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
  readonly unranked: boolean;
}

export type Outcome = Pick<Entry, 'id' | 'score' | 'at'> &
  Partial<Pick<Entry, 'day' | 'moves' | 'image' | 'unranked'>>;
export type Table = Pick<Entry, 'kind' | 'game' | 'mode' | 'input'>;

export function createEntry(
  { kind, game, mode, input }: Table,
  { id, score, at, day = 0, moves = 0, image = '', unranked = false }: Outcome,
): Entry {
  image = clipName(image);
  return { kind, game, mode, input, id, score, at, day, moves, image, unranked };
}

export function entryOf(result: RunResult, at: number): Entry {
  const { id, image, unranked } = result;
  const kind = modeOf(result.game, result.mode).ranking;
  const details = {
    points: { unranked },
    times: { unranked, image, moves: Math.min(result.moves ?? 0, MAX_MOVES) },
    daily: { day: result.day ?? dayOf(new Date(at * 1000)) },
  };
  // A daily table has no place for a result that is no record, which so counts only as played.
  const score = kind === 'daily' && unranked ? 0 : Math.min(result.score, MAX_SCORE);
  return createEntry({ ...result, kind }, { id, score, at, ...details[kind] });
}

export function tableKey({ game, mode, input }: Omit<Table, 'kind'>): string {
  return `${game}/${mode}/${input}`;
}

/** False for a table that only a later release can show. */
export function isKnown({ game, mode, input }: Table): boolean {
  return findMode(game, mode) !== undefined && INPUTS.some((known) => known === input);
}

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Cuts out the middle, since names tend to differ at their ends. */
function clipName(name: string): string {
  const fits = (text: string): boolean => jsonBytes(text) - 2 <= NAME_BYTES;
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
  return b.day - a.day || byScore || a.moves - b.moves || a.at - b.at || compareContent(a, b);
}

export function byNewest(a: Entry, b: Entry): number {
  return b.at - a.at || byRank(a, b);
}

/** Dated in the future, by a wrong clock or an edited file. Another time zone may be a day on. */
export function isAhead({ at, day }: Entry, now = nowInSeconds()): boolean {
  return at > now + CLOCK_SLACK_SECONDS || day > dayOf(new Date(now * 1000)) + 1;
}

/** Entries that are dated ahead have places of their own, and so push out no real ones. */
function latest(latestFirst: readonly Entry[], count: number): Entry[] {
  return [false, true].flatMap((ahead) =>
    latestFirst.filter((entry) => isAhead(entry) === ahead).slice(0, count),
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
    top: first?.kind === 'daily' ? latest(places, TABLE_LENGTH) : places.slice(0, TABLE_LENGTH),
    fewestMoves: ranked.filter(({ moves }) => moves > 0).sort((a, b) => a.moves - b.moves)[0],
    unranked: latest(
      firstOfEach(unranked, ({ id }) => id),
      UNRANKED_LENGTH,
    ),
  };
}

export function selected({ top, fewestMoves, unranked }: Selection): Entry[] {
  return [...new Set([...top, ...(fewestMoves ? [fewestMoves] : []), ...unranked])];
}

export function tablesOf(entries: readonly Entry[]): Entry[][] {
  return [...groupBy(entries, (entry) => `${tableKey(entry)}/${entry.kind}`).values()];
}

/** The entries that earn a place in their tables, in one fixed order. */
export function keepBest(entries: readonly Entry[]): Entry[] {
  const scored = entries.filter(({ score }) => score > 0);
  return tablesOf(scored).flatMap((table) => selected(select(table)));
}
