import * as v from 'valibot';
import { type Input, InputSchema, RunIdSchema } from '../../src/common/results';
import { type Setup, SetupSchema } from '../../src/common/deal';

/** A run as its panel keeps it. Every later release has to open this format. */
export interface SavedRun<State> {
  readonly version: 1;
  readonly id: string;
  readonly setup: Setup;
  readonly state: State;
  readonly started: boolean;
  readonly input?: Input;
  /** Whether the finished run beat the best one before it. */
  readonly record?: boolean;
  /** The host has not said that it has the finished run, so the next page reports it again. */
  readonly unreported?: boolean;
}

export function readSavedRun<State>(
  stored: unknown,
  state: v.GenericSchema<unknown, State>,
): SavedRun<State> | undefined {
  const schema = v.object({
    version: v.literal(1),
    id: RunIdSchema,
    setup: SetupSchema,
    state: v.unknown(),
    started: v.boolean(),
    input: v.optional(InputSchema),
    record: v.optional(v.boolean()),
    unreported: v.optional(v.boolean()),
  });
  const run = v.safeParse(schema, stored);
  if (!run.success) return undefined;
  const game = v.safeParse(state, run.output.state);
  return game.success ? { ...run.output, state: game.output } : undefined;
}

export function newRunId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
