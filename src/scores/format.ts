import * as v from 'valibot';
import { modeOf } from '../common/catalog';
import { type Ranking, RANKINGS } from '../common/modes';
import { BLOCK_DAYS, blockOf } from './days';
import {
  createEntry,
  isKnown,
  MAX_MOVES,
  MAX_SCORE,
  NO_DETAILS,
  tableKey,
  type Entry,
  type StoredRow,
  type Table,
} from './entries';
import { unpack } from './formatOne';
import { EMPTY, type Ledger, merge } from './ledger';
import { groupBy } from './order';
import { RECENT_RUNS, type Tally } from './tallies';
import type { Try } from './tries';

// The stored formats, described in docs/storage.md. Whatever they accept today they must always
// accept, which is why they borrow no schema from the protocol.

export const FORMAT = 'arcade-scores';
const VERSION = 2;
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
const ResetAt = whole(0, Number.MAX_SAFE_INTEGER);
const [Day, Moves] = [whole(0, MAX_DAY), whole(0, MAX_MOVES)];
const Flag = v.pipe(
  v.optional(whole(0, 1), 0),
  v.transform((flag) => flag === 1),
);
const RUN = { id: Id, score: whole(0, MAX_SCORE), at: whole(0, 9_999_999_999) };
const Details = v.strictObject({
  day: v.exactOptional(Day),
  moves: v.exactOptional(Moves),
  image: v.exactOptional(v.string()),
  levels: v.exactOptional(whole(0, 999)),
  unranked: v.exactOptional(v.boolean()),
  open: v.exactOptional(v.boolean()),
});
const RowSchema = v.pipe(
  v.strictTuple([RUN.id, RUN.score, RUN.at, v.optional(Details)]),
  v.transform(([id, score, at, details]) => ({ id, score, at, ...details })),
);
const FORMAT_ONE_ROWS = {
  points: named({ ...RUN, unranked: Flag }),
  times: named({ ...RUN, moves: Moves, image: v.string(), unranked: Flag }),
  daily: named({ ...RUN, day: Day }),
};
const Count = whole(1, Number.MAX_SAFE_INTEGER);
const Recent = v.pipe(v.array(Id), v.maxLength(RECENT_RUNS));
const TallySchema = v.object({ count: Count, recent: Recent });
const Name = v.pipe(v.string(), v.regex(NAME));
const TrySchema = v.object({ game: Name, day: Day, id: Name, count: Count, medal: whole(0, 3) });
const Block = whole(0, blockOf(MAX_DAY));
const Bitmap = whole(1, 2 ** BLOCK_DAYS - 1);

/** A row that lists these fields in order. */
function named(fields: v.ObjectEntries): v.GenericSchema<unknown, StoredRow> {
  const toRow = (values: unknown[]): StoredRow =>
    Object.fromEntries(Object.keys(fields).map((name, at) => [name, values[at]])) as StoredRow;
  return v.pipe(v.strictTuple(Object.values(fields)), v.transform(toRow));
}

function rowOf({ id, score, at, ...entry }: Entry): unknown[] {
  const details = Object.entries(entry).filter(([field, value]) => field in NO_DETAILS && value);
  return details.length > 0 ? [id, score, at, Object.fromEntries(details)] : [id, score, at];
}

function objectOf<Value>(
  map: ReadonlyMap<string, Value>,
  convert: (value: Value) => unknown,
): Record<string, unknown> {
  return Object.fromEntries([...map].map(([key, value]) => [key, convert(value)]));
}

function toStored(ledger: Ledger): Record<string, unknown> {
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
    since: ledger.since,
    ...Object.fromEntries(RANKINGS.map((kind) => [kind, tables(kind)])),
    tries: ledger.tries,
    played: Object.fromEntries(ledger.tallies),
    days: objectOf(ledger.days, bitmaps),
  };
}

/** A ledger never changes, and a full one is slow to encode. */
function once<Value>(work: (ledger: Ledger) => Value): (ledger: Ledger) => Value {
  const known = new WeakMap<Ledger, Value>();
  return (ledger) => known.get(ledger) ?? (known.set(ledger, work(ledger)).get(ledger) as Value);
}

export const encode = once(toStored);
export const textOf = once((ledger) => JSON.stringify(encode(ledger)));

export function sameLedger(a: Ledger, b: Ledger): boolean {
  return textOf(a) === textOf(b);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads part by part, so that one bad row costs only that row. */
class PartReader {
  /** The path of each part that could not be read. */
  readonly faults: string[] = [];

  entries(kind: Ranking, section: unknown, schema: v.GenericSchema<unknown, StoredRow>): Entry[] {
    return this.fields(section, kind).flatMap(([key, rows]) => {
      const names = key.split('/');
      const [game = '', mode = '', input = ''] = names;
      const table: Table = { kind, game, mode, input };
      const isNamed = names.length === 3 && names.every((name) => NAME.test(name));
      const misplaced = isKnown(table) && modeOf(game, mode).ranking !== kind;
      if (!isNamed || misplaced) return this.fault(`${kind}.${key}`);
      return this.list(rows, `${kind}.${key}`, schema).map((row) => createEntry(table, row));
    });
  }

  tallies(section: unknown): [string, Tally][] {
    return this.fields(section, 'played').flatMap(([key, value]): [string, Tally][] => {
      const [names, tally] = [key.split('/'), parsed(TallySchema, value)];
      const isNamed = names.length === 2 && names.every((name) => NAME.test(name));
      return isNamed && tally ? [[key, tally]] : this.fault(`played.${key}`);
    });
  }

  /** Format 1 has each writer's counts of all games together. */
  talliesByGame(section: unknown): Record<string, unknown> {
    const tallies = this.fields(section, 'played').flatMap(([writer, tally]) => {
      const { counts, recent } = isObject(tally) ? tally : {};
      const games = this.fields(counts, `played.${writer}`);
      return games.map(([game, count]) => [`${game}/${writer}`, { count, recent }] as const);
    });
    return Object.fromEntries(tallies);
  }

  list<Item>(items: unknown, path: string, schema: v.GenericSchema<unknown, Item>): Item[] {
    if (!Array.isArray(items)) return this.fault(path);
    return items.flatMap((item, index) => parsed(schema, item) ?? this.fault(`${path}[${index}]`));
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
  if (format === FORMAT && version > VERSION) return { status: 'newer' };
  const reader = new PartReader();
  if (format !== FORMAT) reader.fault('format');
  if (version === 0) reader.fault('version');
  if (resetAt === undefined) reader.fault('resetAt');
  const isFormatOne = version === 0 ? !('tries' in value) : version === 1;
  const rows = RANKINGS.flatMap((kind) =>
    reader.entries(kind, value[kind], isFormatOne ? FORMAT_ONE_ROWS[kind] : RowSchema),
  );
  const tallies = reader.tallies(isFormatOne ? reader.talliesByGame(value.played) : value.played);
  const { entries, tries } = isFormatOne
    ? unpack(rows, tallies.map(([key]) => key.split('/')[1]).sort()[0] ?? 'earlier')
    : { entries: rows, tries: reader.list<Try>(value.tries, 'tries', TrySchema) };
  const since = parsed(ResetAt, value.since) ?? 0;
  const ledger = merge(
    // One that has lost its date is taken to be of the latest reset.
    { ...EMPTY, resetAt: resetAt ?? Number.MAX_SAFE_INTEGER, since },
    { entries, tries, tallies: new Map(tallies), days: new Map(reader.days(value.days)) },
  );
  if (format !== FORMAT && ledger.entries.length === 0) return { status: 'foreign' };
  const fields = Object.keys(encode(EMPTY));
  const extras = Object.keys(value).filter((field) => !fields.includes(field));
  return { status: 'read', ledger, faults: reader.faults, extras };
}
