import * as v from 'valibot';
import { findMode, GameIdSchema } from '../common/catalog';
import { type RunBody, RunBodySchema, RunFactsSchema, type SavedRun } from '../common/savedRun';

const VERSION = 3;
/** Half a minute of a moving hand. */
export const SHORT_LOG_EVENTS = 1000;

const HeadSchema = v.object({
  ...RunFactsSchema.entries,
  game: GameIdSchema,
  /** Milliseconds since 1970. */
  savedAt: v.number(),
  folders: v.array(v.string()),
  /** The ledger's last reset when it was last played. After another, it stays out of the ledger. */
  resetAt: v.number(),
  /** The ledger's last reset when an earlier release counted it as played. */
  countedAt: v.optional(v.number()),
  left: v.optional(v.picklist(['discarded', 'displaced'])),
});
export type Head = v.InferOutput<typeof HeadSchema>;

/** One save of a run. It never changes: the next save is another record, in another file. */
export interface RunRecord extends Head {
  readonly file: string;
  /** As it was read, until it is needed, so that a full shelf opens quickly. */
  readonly body: RunBody | string;
}

const HeadLineSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), ...HeadSchema.entries }),
  v.check(({ game, deal }) => findMode(game, deal.mode) !== undefined),
);
const BodyLineSchema = v.pipe(v.string(), v.parseJson(), RunBodySchema);

export function createRecord(head: Head, body: RunRecord['body']): RunRecord {
  const file = `${head.game}.${head.id}.${crypto.randomUUID().slice(-12)}.jsonl`;
  return { ...head, file, body };
}

/** Tells apart the two records of a run that two windows have both moved on. */
export function keyOf({ id, sittings }: RunRecord): string {
  return `${id}.${sittings.at(-1)?.[0] ?? ''}`;
}

/** A body that is damaged gives no state, which the page then reports. */
export function runOf(record: RunRecord): SavedRun {
  const { body } = record;
  const parsed =
    typeof body === 'string' ? v.parse(v.fallback(BodyLineSchema, { state: null }), body) : body;
  return { ...v.parse(RunFactsSchema, record), ...parsed };
}

export function encode(record: RunRecord): string {
  const { body, phase } = record;
  const head = JSON.stringify({ version: VERSION, ...v.parse(HeadSchema, record) });
  if (typeof body === 'string') return `${head}\n${body}\n`;
  return `${head}\n${JSON.stringify(phase === 'playing' ? lightened(body) : body)}\n`;
}

/** Undefined for a file that is damaged, or from a later release. */
export function decode(file: string, bytes: Uint8Array): RunRecord | undefined {
  const [line, body] = new TextDecoder().decode(bytes).split('\n');
  const head = v.safeParse(HeadLineSchema, line);
  return head.success && body?.trimEnd().endsWith('}') ? { ...head.output, file, body } : undefined;
}

/** A long log is not written five times a second, but only when its run pauses or ends. */
function lightened({ state, log }: RunBody): RunBody {
  if (!log || log.events.length <= SHORT_LOG_EVENTS) return { state, log };
  const skipped = (log.skipped ?? 0) + log.ticks;
  return { state, log: { start: state, skipped, ticks: 0, events: [] } };
}
