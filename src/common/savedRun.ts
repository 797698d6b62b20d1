import * as v from 'valibot';
import { DealSchema } from './deal';
import { ImageFileSchema } from './images';
import { CountSchema, InputSchema, RunIdSchema, RunResultSchema } from './results';

/** Only a game's page can check a state or an intent. */
export const LogSchema = v.object({
  start: v.unknown(),
  /** The ticks before `start`, in a log that has begun again. */
  skipped: v.optional(CountSchema),
  ticks: CountSchema,
  events: v.array(v.tuple([CountSchema, v.unknown()])),
});

const THUMBNAIL = /^data:image\/jpeg;base64,[\w+/=]{1,20000}$/;

/** What the host can tell of a run. docs/storage.md describes it, and every later release opens it. */
export const RunFactsSchema = v.object({
  id: RunIdSchema,
  deal: DealSchema,
  phase: v.picklist(['ready', 'playing', 'paused', 'over']),
  input: v.optional(InputSchema),
  /** Of a turn-based run: how many of its moves each input has made. */
  movesBy: v.optional(v.record(InputSchema, CountSchema)),
  result: v.optional(RunResultSchema),
  /** About how many moves and points are in it. With none, it is not kept on the shelf. */
  work: CountSchema,
  percentDone: v.optional(CountSchema),
  imageName: v.optional(v.string()),
  /** A small JPEG of its image, as a `data:` address. */
  thumbnail: v.fallback(v.optional(v.pipe(v.string(), v.regex(THUMBNAIL))), undefined),
  images: v.array(ImageFileSchema),
  /** In order, each sitting that has moved it on: a random name, and a count that only rises. */
  sittings: v.array(v.tuple([v.string(), v.number()])),
});
export type RunFacts = v.InferOutput<typeof RunFactsSchema>;

export const RunBodySchema = v.object({ state: v.unknown(), log: v.optional(LogSchema) });
export type RunBody = v.InferOutput<typeof RunBodySchema>;

export const SavedRunSchema = v.object({ ...RunFactsSchema.entries, ...RunBodySchema.entries });
export type SavedRun = RunFacts & RunBody;

type Version = Pick<RunFacts, 'id' | 'sittings'>;

/** True if `a` is the same run as `b`, and has every move that `b` has. No clock can tell this. */
export function hasAllOf(a: Version, b: Version): boolean {
  const hasSitting = ([name, moves]: [string, number], at: number): boolean =>
    a.sittings[at]?.[0] === name && a.sittings[at][1] >= moves;
  return a.id === b.id && b.sittings.every(hasSitting);
}

export function isAheadOf(a: Version, b: Version): boolean {
  return hasAllOf(a, b) && !hasAllOf(b, a);
}

export function isUnderWay({ phase }: Pick<RunFacts, 'phase'>): boolean {
  return phase === 'playing' || phase === 'paused';
}

export const GhostSchema = v.object({ score: CountSchema, log: LogSchema });
export type GhostRun = v.InferOutput<typeof GhostSchema>;
