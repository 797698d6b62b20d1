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
  /** Later news has a higher one. */
  id: v.number(),
  result: v.picklist([
    'succeeded',
    'failed',
    /** It gave no result. */
    'ended',
    /** A debugger stands still in the code. */
    'stopped',
    // The turn of a program that stays open is over, and it has said why, or only called, or neither.
    'done',
    'asks',
    'called',
    'quiet',
    /** The signal file was written, by who knows what. */
    'signalled',
  ]),
  exitCode: v.optional(v.number()),
  /** The text of the program's own notification. */
  message: v.optional(v.string()),
});
export type EndedWait = v.InferOutput<typeof EndedWaitSchema>;
