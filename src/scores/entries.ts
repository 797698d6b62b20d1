import * as v from 'valibot';
import { GameIdSchema, hasVariation } from '../common/catalog';
import { INPUTS, type RunResult } from '../common/results';
import { dayOf } from '../common/deal';
import { DAILY, isTimed } from '../common/modes';
import { compareContent, firstOfEach, groupBy } from './order';

const TABLE_LENGTH = 10;
const UNRANKED_LENGTH = 3;
const PICTURE_BYTES = 40;
export const MAX_SCORE = 999_999_999;
export const MAX_MOVES = 99_999;

/** How a table is ranked. It is stored, so that a release can merge games it does not know. */
export const KINDS = ['points', 'times', 'daily'] as const;
export type Kind = (typeof KINDS)[number];

/** One run. A field that its kind has no use for is zero or empty. */
export interface Entry {
  readonly kind: Kind;
  readonly game: string;
  readonly variation: string;
  readonly input: string;
  readonly id: string;
  readonly score: number;
  /** Seconds since 1970. */
  readonly at: number;
  readonly day: number;
  readonly moves: number;
  readonly picture: string;
  readonly unranked: boolean;
}

export type Outcome = Pick<Entry, 'id' | 'score' | 'at'> &
  Partial<Pick<Entry, 'day' | 'moves' | 'picture' | 'unranked'>>;
export type Table = Pick<Entry, 'kind' | 'game' | 'variation' | 'input'>;

export function createEntry(
  { kind, game, variation, input }: Table,
  { id, score, at, day = 0, moves = 0, picture = '', unranked = false }: Outcome,
): Entry {
  picture = clipName(picture);
  return { kind, game, variation, input, id, score, at, day, moves, picture, unranked };
}

export function kindOf(variation: string): Kind {
  if (variation === DAILY) return 'daily';
  return isTimed(variation) ? 'times' : 'points';
}

export function entryOf(result: RunResult, at: number): Entry {
  const { id, picture, unranked } = result;
  const kind = kindOf(result.variation);
  const details = {
    points: { unranked },
    times: { unranked, picture, moves: Math.min(result.moves ?? 0, MAX_MOVES) },
    daily: { day: result.day ?? dayOf(new Date(at * 1000)) },
  };
  const score = Math.min(result.score, MAX_SCORE);
  return createEntry({ ...result, kind }, { id, score, at, ...details[kind] });
}

export function tableKey({ game, variation, input }: Omit<Table, 'kind'>): string {
  return `${game}/${variation}/${input}`;
}

/** False for a table that only a later release can show. */
export function isKnown({ game, variation, input }: Table): boolean {
  return (
    v.is(GameIdSchema, game) &&
    hasVariation(game, variation) &&
    INPUTS.some((known) => known === input)
  );
}

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Cuts out the middle, since names tend to differ at their ends. */
function clipName(name: string): string {
  const fits = (text: string): boolean => jsonBytes(text) - 2 <= PICTURE_BYTES;
  const plain = name.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  if (plain === '' || fits(plain)) return plain;
  const head = Array.from(plain.slice(0, 2 * PICTURE_BYTES)).slice(0, PICTURE_BYTES);
  const tail = Array.from(plain.slice(-2 * PICTURE_BYTES)).slice(-PICTURE_BYTES);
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

export interface Selection {
  /** The top ten; in a daily table, the best of each of the last ten days played. */
  readonly top: readonly Entry[];
  readonly fewestMoves: Entry | undefined;
  readonly unranked: readonly Entry[];
}

/** The three picks do not look at each other, which is what keeps merging associative. */
export function select(table: readonly Entry[]): Selection {
  const ranked = table.filter((entry) => !entry.unranked).sort(byRank);
  const unranked = table.filter((entry) => entry.unranked).sort(byNewest);
  const places = firstOfEach(ranked, (entry) => (entry.kind === 'daily' ? entry.day : entry.id));
  return {
    top: places.slice(0, TABLE_LENGTH),
    fewestMoves: ranked.filter(({ moves }) => moves > 0).sort((a, b) => a.moves - b.moves)[0],
    unranked: firstOfEach(unranked, ({ id }) => id).slice(0, UNRANKED_LENGTH),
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
