import * as v from 'valibot';

export const RunningWaitSchema = v.object({
  name: v.string(),
  elapsedMs: v.number(),
  /** It began before Arcade was listening, so it has taken longer than `elapsedMs`. */
  beganEarlier: v.boolean(),
});
export type RunningWait = v.InferOutput<typeof RunningWaitSchema>;

export const EndedWaitSchema = v.object({
  ...RunningWaitSchema.entries,
  id: v.number(),
  /** A debugger has `stopped` in the code, and what `ended` gave no result. */
  result: v.picklist(['succeeded', 'failed', 'ended', 'stopped', 'signalled']),
  exitCode: v.optional(v.number()),
});
export type EndedWait = v.InferOutput<typeof EndedWaitSchema>;
