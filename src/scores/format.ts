import * as v from 'valibot';
import { modeOf } from '../common/catalog';
import { type Ranking, RANKINGS } from '../common/modes';
import { BLOCK_DAYS, blockOf, collectDays } from './days';
import {
  createEntry,
  isKnown,
  keepBest,
  MAX_MOVES,
  MAX_SCORE,
  tableKey,
  type Entry,
  type Outcome,
  type Table,
} from './entries';
import { EMPTY, type Ledger } from './ledger';
import { groupBy, sortedByKey } from './order';
import { collectTallies, RECENT_RUNS, type Tally } from './tallies';

// Version 1 of the stored format, described in docs/storage.md. Whatever it accepts today it must
// always accept, which is why it borrows no schema from the protocol.

export const FORMAT = 'arcade-scores';
const VERSION = 1;
const MAX_DAY = 100_000;

const Digits = v.pipe(v.string(), v.digits(), v.transform(Number));
const whole = (min: number, max: number): v.GenericSchema<unknown, number> =>
  v.pipe(v.union([v.number(), Digits]), v.integer(), v.minValue(min), v.maxValue(max));

function parsed<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
): Output | undefined {
  const result = v.safeParse(schema, value);
  return result.success ? result.output : undefined;
}

const NAME = /^[a-z0-9][\w.-]{0,31}$/i;
const Id = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}$/));
const Flag = v.optional(whole(0, 1));
const ResetAt = whole(0, Number.MAX_SAFE_INTEGER);
const run = [Id, whole(1, MAX_SCORE), whole(0, 9_999_999_999)] as const;
const ROWS = {
  points: v.pipe(
    v.strictTuple([...run, Flag]),
    v.transform(([id, score, at, flag]) => ({ id, score, at, unranked: flag === 1 })),
  ),
  times: v.pipe(
    v.strictTuple([...run, whole(0, MAX_MOVES), v.string(), Flag]),
    v.transform(([id, score, at, moves, image, flag]) => ({
      id,
      score,
      at,
      moves,
      image,
      unranked: flag === 1,
    })),
  ),
  daily: v.pipe(
    v.strictTuple([...run, whole(0, MAX_DAY)]),
    v.transform(([id, score, at, day]) => ({ id, score, at, day })),
  ),
};
const Count = whole(1, Number.MAX_SAFE_INTEGER);
const Recent = v.pipe(v.array(Id), v.maxLength(RECENT_RUNS));
const Block = whole(0, blockOf(MAX_DAY));
const Bitmap = whole(1, 2 ** BLOCK_DAYS - 1);

function rowOf({ kind, id, score, at, day, moves, image, unranked }: Entry): unknown[] {
  const flag = unranked ? [1] : [];
  const rest = { points: flag, times: [moves, image, ...flag], daily: [day] };
  return [id, score, at, ...rest[kind]];
}

function entryFrom(table: Table, row: unknown): Entry | undefined {
  const fields = parsed<Outcome>(ROWS[table.kind], row);
  return fields && createEntry(table, fields);
}

function objectOf<Value>(
  map: ReadonlyMap<string, Value>,
  convert: (value: Value) => unknown,
): Record<string, unknown> {
  return Object.fromEntries([...map].map(([key, value]) => [key, convert(value)]));
}

export function encode(ledger: Ledger): Record<string, unknown> {
  const tables = (kind: Ranking): unknown => {
    const entries = ledger.entries.filter((entry) => entry.kind === kind);
    return objectOf(groupBy(entries, tableKey), (table) => table.map(rowOf));
  };
  const bitmaps = (days: readonly number[]): unknown =>
    objectOf(
      groupBy(days, (day) => `${blockOf(day)}`),
      (block) => block.reduce((bits, day) => bits + 2 ** (day % BLOCK_DAYS), 0),
    );
  return {
    format: FORMAT,
    version: VERSION,
    resetAt: ledger.resetAt,
    ...Object.fromEntries(RANKINGS.map((kind) => [kind, tables(kind)])),
    played: objectOf(ledger.tallies, ({ counts, recent }) => ({
      counts: Object.fromEntries(counts),
      recent,
    })),
    days: objectOf(ledger.days, bitmaps),
  };
}

export function sameLedger(a: Ledger, b: Ledger): boolean {
  return JSON.stringify(encode(a)) === JSON.stringify(encode(b));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads part by part, so that one bad row costs only that row. */
class PartReader {
  /** The path of each part that could not be read. */
  readonly faults: string[] = [];

  entries(kind: Ranking, section: unknown): Entry[] {
    return this.fields(section, kind).flatMap(([key, rows]) => {
      const names = key.split('/');
      const [game = '', mode = '', input = ''] = names;
      const table = { kind, game, mode, input };
      const named = names.length === 3 && names.every((name) => NAME.test(name));
      const misplaced = isKnown(table) && modeOf(game, mode).ranking !== kind;
      if (!named || misplaced || !Array.isArray(rows)) return this.fault(`${kind}.${key}`);
      return rows.flatMap(
        (row, index) => entryFrom(table, row) ?? this.fault(`${kind}.${key}[${index}]`),
      );
    });
  }

  tallies(section: unknown): [string, Tally][] {
    return this.fields(section, 'played').flatMap(([writer, tally]): [string, Tally][] => {
      const path = `played.${writer}`;
      if (!NAME.test(writer) || !isObject(tally)) return this.fault(path);
      const counts = this.fields(tally.counts, `${path}.counts`).flatMap(
        ([game, value]): [string, number][] => {
          const count = parsed(Count, value);
          return NAME.test(game) && count ? [[game, count]] : this.fault(`${path}.counts.${game}`);
        },
      );
      const recent = v.is(Recent, tally.recent) ? tally.recent : this.fault(`${path}.recent`);
      return counts.length > 0 ? [[writer, { counts: sortedByKey(counts), recent }]] : [];
    });
  }

  days(section: unknown): [string, number[]][] {
    return this.fields(section, 'days').flatMap(([game, blocks]): [string, number[]][] => {
      if (!NAME.test(game)) return this.fault(`days.${game}`);
      const days = this.fields(blocks, `days.${game}`).flatMap(([key, value]) => {
        const block = parsed(Block, key);
        const bits = parsed(Bitmap, value);
        if (block === undefined || !bits) return this.fault(`days.${game}.${key}`);
        const all = Array.from({ length: BLOCK_DAYS }, (_, bit) => block * BLOCK_DAYS + bit);
        return all.filter((_, bit) => (bits >>> bit) & 1);
      });
      return [[game, days]];
    });
  }

  fault(path: string): never[] {
    this.faults.push(path);
    return [];
  }

  private fields(value: unknown, path: string): [string, unknown][] {
    return isObject(value) ? Object.entries(value) : this.fault(path);
  }
}

export type Reading =
  | { readonly status: 'foreign' | 'newer' }
  | {
      readonly status: 'read';
      /** All that could be read. */
      readonly ledger: Ledger;
      readonly faults: readonly string[];
      /** Top-level fields that are no part of the format. */
      readonly extras: readonly string[];
    };

export function decode(value: unknown): Reading {
  if (!isObject(value)) return { status: 'foreign' };
  const { format } = value;
  const version = parsed(Count, value.version) ?? 0;
  const resetAt = parsed(ResetAt, value.resetAt);
  if (format === FORMAT && version > VERSION) {
    return { status: 'newer' };
  }
  const reader = new PartReader();
  if (format !== FORMAT) reader.fault('format');
  if (version !== VERSION) reader.fault('version');
  if (resetAt === undefined) reader.fault('resetAt');
  const ledger = {
    resetAt: resetAt ?? 0,
    entries: keepBest(RANKINGS.flatMap((kind) => reader.entries(kind, value[kind]))),
    tallies: collectTallies(reader.tallies(value.played)),
    days: collectDays(reader.days(value.days)),
  };
  if (format !== FORMAT && ledger.entries.length === 0) return { status: 'foreign' };
  const fields = Object.keys(encode(EMPTY));
  const extras = Object.keys(value).filter((field) => !fields.includes(field));
  return { status: 'read', ledger, faults: reader.faults, extras };
}
