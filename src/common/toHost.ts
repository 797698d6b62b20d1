import * as v from 'valibot';
import { cameraRequests } from './camera';
import { GameIdSchema } from './catalog';
import { pictureRequests } from './images';
import { RunResultSchema } from './results';
import { ReachSchema, SettingChangeSchema } from './settings';

/** In a file of its own, since a page needs only its type. */
export const ToHostSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('report'), result: RunResultSchema, final: v.boolean() }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('rememberVariation'), variation: v.string() }),
  v.object({ type: v.literal('changeSetting'), change: SettingChangeSchema }),
  /** Without a reach, the default one applies again. */
  v.object({ type: v.literal('saveReach'), reach: v.optional(ReachSchema) }),
  v.object({ type: v.literal('openGame'), game: GameIdSchema }),
  v.object({ type: v.literal('setUpCamera') }),
  v.object({ type: v.literal('copy'), text: v.string() }),
  v.object({ type: v.literal('quit') }),
  ...cameraRequests,
  ...pictureRequests,
]);
export type ToHost = v.InferOutput<typeof ToHostSchema>;
