import * as v from 'valibot';
import { DaySchema } from './calendar';
import { ProgressSchema } from './challenge';
import { CountSchema, InputSchema, RunIdSchema } from './results';

/** What a game's page knows of the ledger. */
export const StandingsSchema = v.object({
  bests: v.array(
    v.object({
      mode: v.string(),
      input: InputSchema,
      score: CountSchema,
      id: RunIdSchema,
      next: v.optional(CountSchema),
      /** In a challenge, whose best is today's. */
      day: v.optional(DaySchema),
    }),
  ),
  challenge: ProgressSchema,
});
export type Standings = v.InferOutput<typeof StandingsSchema>;
