import * as v from 'valibot';
import { GameIdSchema } from './catalog';
import { TranslationsSchema } from './language';

export const BOOT_ELEMENT = 'boot';

/** What a page finds in its own HTML. */
export const BootSchema = v.object({
  game: v.optional(GameIdSchema),
  /** The address of the extension's `dist` folder. */
  assets: v.string(),
  hasCamera: v.optional(v.boolean(), true),
  translations: TranslationsSchema,
  /** A new panel's first messages, which let it draw without waiting for the host's answer. */
  opening: v.array(v.unknown()),
});
export type Boot = v.InferOutput<typeof BootSchema>;
