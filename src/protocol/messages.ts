import * as v from 'valibot';
import { cameraReplies, cameraRequests } from './camera';
import { GameIdSchema } from './games';
import { pictureReplies, pictureRequests } from './pictures';
import { RunResultSchema, StandingsSchema } from './results';
import { ReachSchema, SettingChangeSchema, SettingsSchema } from './settings';
import { SetupSchema } from './setup';

export const ToHostSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('report'), result: RunResultSchema, final: v.boolean() }),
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

export const WorkEventSchema = v.picklist(['buildEnded', 'debuggerStopped']);
export type WorkEvent = v.InferOutput<typeof WorkEventSchema>;

/** Which run a page keeps rather than take a new deal. */
const KeepSchema = v.picklist(['any', 'unfinished', 'unfinishedAlike', 'none']);
export type Keep = v.InferOutput<typeof KeepSchema>;

export const ToPageSchema = v.variant('type', [
  /** The first message after `ready`, and again whenever one of them changes. */
  v.object({ type: v.literal('preferences'), settings: SettingsSchema, reach: ReachSchema }),
  v.object({ type: v.literal('standings'), standings: StandingsSchema }),
  v.object({ type: v.literal('deal'), setup: SetupSchema, keep: KeepSchema }),
  /** The camera is remembered, or was on in the panel that the player just came from. */
  v.object({ type: v.literal('useCamera') }),
  v.object({ type: v.literal('takeFocus') }),
  v.object({ type: v.literal('pauseForWork'), event: WorkEventSchema }),
  ...cameraReplies,
  ...pictureReplies,
]);
export type ToPage = v.InferOutput<typeof ToPageSchema>;

/** One side's end of the conversation between a page and the host. */
export interface Link<Sent, Received extends { type: string }> {
  send(message: Sent): void;
  /** Listens for one type of message, until the returned function is called. */
  on<Type extends Received['type']>(
    type: Type,
    listener: (message: Extract<Received, { type: Type }>) => void,
  ): () => void;
}

/** What a page holds. */
export type HostLink = Link<ToHost, ToPage>;
/** What the host holds, one for each panel. */
export type PageLink = Link<ToPage, ToHost>;
