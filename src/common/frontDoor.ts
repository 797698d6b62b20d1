import * as v from 'valibot';
import { TimeZoneSchema } from './calendar';
import { GameIdSchema } from './catalog';
import { ProgressSchema } from './challenge';

const ShelvedSchema = v.object({
  key: v.string(),
  game: GameIdSchema,
  details: v.array(v.string()),
  /** Of the challenge that it is a part of. */
  day: v.optional(v.number()),
  percentDone: v.optional(v.number()),
  thumbnail: v.optional(v.string()),
});
export type Shelved = v.InferOutput<typeof ShelvedSchema>;

export const ToDoorSchema = v.object({
  type: v.literal('content'),
  challenge: ProgressSchema,
  longestStreak: v.number(),
  /** The latest first. */
  shelf: v.array(ShelvedSchema),
});
export type DoorContent = v.InferOutput<typeof ToDoorSchema>;

export const FromDoorSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('timeZone'), timeZone: TimeZoneSchema }),
  v.object({ type: v.literal('play'), game: GameIdSchema, run: v.optional(v.string()) }),
  /** Without a game, the part that is next. */
  v.object({ type: v.literal('playDaily'), game: v.optional(GameIdSchema) }),
  v.object({ type: v.literal('discard'), run: v.string() }),
  v.object({ type: v.literal('copy'), text: v.string() }),
]);
export type FromDoor = v.InferOutput<typeof FromDoorSchema>;
