import * as v from 'valibot';
import { GameIdSchema } from './catalog';
import { TranslationsSchema } from './language';

export const BOOT_ELEMENT = 'boot';

export const BootSchema = v.object({
  game: v.optional(GameIdSchema),
  assets: v.string(),
  hasCamera: v.optional(v.boolean(), true),
  translations: TranslationsSchema,
  /** A new panel's first messages, which let it draw without waiting for the host's answer. */
  opening: v.array(v.unknown()),
});
export type Boot = v.InferOutput<typeof BootSchema>;
