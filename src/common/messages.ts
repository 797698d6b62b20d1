import * as v from 'valibot';
import { cameraReplies } from './camera';
import { pictureReplies } from './images';
import { StandingsSchema } from './results';
import { ReachSchema, SettingsSchema } from './settings';
import { SetupSchema } from './deal';
import type { ToHost } from './toHost';

export type { ToHost };

const WorkEventSchema = v.picklist(['buildEnded', 'debuggerStopped']);
export type WorkEvent = v.InferOutput<typeof WorkEventSchema>;

/** Which run a page keeps rather than take a new deal. */
const KeepSchema = v.picklist(['any', 'unfinished', 'unfinishedAlike', 'none']);
export type Keep = v.InferOutput<typeof KeepSchema>;

export const ToPageSchema = v.variant('type', [
  /** The first message after `ready`, and again whenever one of them changes. */
  v.object({ type: v.literal('preferences'), settings: SettingsSchema, reach: ReachSchema }),
  v.object({ type: v.literal('standings'), standings: StandingsSchema }),
  v.object({ type: v.literal('deal'), setup: SetupSchema, keep: KeepSchema }),
  v.object({ type: v.literal('takeFocus') }),
  /** Answers each `report` and each `ping`. */
  v.object({ type: v.literal('receipt') }),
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
