import * as v from 'valibot';
import { GameIdSchema } from './games';

export const BOOT_ELEMENT = 'boot';

/** What a page finds in its own HTML: all that stays the same for as long as its panel lives. */
export const BootSchema = v.object({
  game: v.optional(GameIdSchema),
  /** The address of the extension's `dist` folder. */
  assets: v.string(),
  translations: v.record(v.string(), v.string()),
});
export type Boot = v.InferOutput<typeof BootSchema>;
