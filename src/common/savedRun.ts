import * as v from 'valibot';
import { DealSchema } from './deal';
import { CountSchema, InputSchema, RunIdSchema, RunResultSchema } from './results';

/** Only a game's page can check a state or an intent. */
const LogSchema = v.object({
  start: v.unknown(),
  /** The ticks before `start`, in a log that has begun again. */
  skipped: v.optional(CountSchema),
  ticks: CountSchema,
  events: v.array(v.tuple([CountSchema, v.unknown()])),
});

/** A run as the host holds it. docs/storage.md describes it, and every later release opens it. */
export const SavedRunSchema = v.object({
  id: RunIdSchema,
  deal: DealSchema,
  state: v.unknown(),
  log: v.optional(LogSchema),
  started: v.boolean(),
  over: v.optional(v.boolean()),
  quit: v.optional(v.boolean()),
  input: v.optional(InputSchema),
  result: v.optional(RunResultSchema),
  /** Milliseconds since 1970, by the page's clock, and always more than in that page's save before. */
  savedAt: v.number(),
});
export type SavedRun = v.InferOutput<typeof SavedRunSchema>;

export function isUnfinished(run: SavedRun | undefined): boolean {
  return run !== undefined && run.started && !run.over && !run.quit;
}

/** The best try of a deal. */
export const GhostSchema = v.object({ score: CountSchema, log: LogSchema });
export type GhostRun = v.InferOutput<typeof GhostSchema>;
