import * as v from 'valibot';
import { TimeZoneSchema } from './calendar';
import { cameraReplies, cameraRequests } from './camera';
import { GameIdSchema } from './catalog';
import { CandidateSchema } from './images';
import { DealSchema, SubjectSchema } from './deal';
import type { Link } from './link';
import { AnswerSchema, RequestSchema } from './requests';
import { StandingsSchema } from './results';
import { SavedRunSchema } from './savedRun';
import { ReachSchema, SettingChangeSchema, SettingsSchema } from './settings';
import { EndedWaitSchema, RunningWaitSchema } from './waits';

/** Which run a page keeps rather than take a new deal. */
const KeepSchema = v.picklist(['any', 'unfinished', 'unfinishedAlike', 'none']);
export type Keep = v.InferOutput<typeof KeepSchema>;

export const ToPageSchema = v.variant('type', [
  /** The first message after `ready`, and again whenever one of them changes. */
  v.object({ type: v.literal('preferences'), settings: SettingsSchema, reach: ReachSchema }),
  v.object({ type: v.literal('standings'), standings: StandingsSchema }),
  /** A new page also gets the run that the host holds. */
  v.object({
    type: v.literal('deal'),
    deal: DealSchema,
    keep: KeepSchema,
    held: v.optional(SavedRunSchema),
  }),
  /** The answer to a new page's `findImages`, without the wait for its question. */
  v.object({ type: v.literal('candidates'), candidates: v.array(CandidateSchema) }),
  v.object({ type: v.literal('takeFocus') }),
  v.object({ type: v.literal('chooseImage') }),
  AnswerSchema,
  v.object({ type: v.literal('putAway') }),
  v.object({ type: v.literal('waits'), running: v.array(RunningWaitSchema) }),
  v.object({ type: v.literal('waitEnded'), wait: EndedWaitSchema }),
  ...cameraReplies,
]);
export type ToPage = v.InferOutput<typeof ToPageSchema>;

export const ToHostSchema = v.variant('type', [
  v.object({ type: v.literal('ready'), timeZone: v.optional(TimeZoneSchema) }),
  RequestSchema,
  v.object({ type: v.literal('forgetGhost'), deal: DealSchema }),
  v.object({ type: v.literal('rememberMode'), mode: v.string() }),
  v.object({ type: v.literal('changeSetting'), change: SettingChangeSchema }),
  /** Without a reach, the default one applies again. */
  v.object({ type: v.literal('saveReach'), reach: v.optional(ReachSchema) }),
  v.object({
    type: v.literal('openGame'),
    game: GameIdSchema,
    mode: v.optional(v.string()),
    subject: v.optional(SubjectSchema),
  }),
  v.object({ type: v.literal('setUpCamera') }),
  v.object({ type: v.literal('copy'), text: v.string() }),
  /** With the id of a wait that has ended, the keyboard goes to that work. */
  v.object({ type: v.literal('close'), backTo: v.optional(v.number()) }),
  /** These come last in the next campaigns. */
  v.object({ type: v.literal('imagesPlayed'), uris: v.array(v.string()) }),
  /** A slow drawing, as a PNG. */
  v.object({ type: v.literal('imageDrawn'), uri: v.string(), bytes: v.instance(Uint8Array) }),
  ...cameraRequests,
]);
export type ToHost = v.InferOutput<typeof ToHostSchema>;

/** What a page holds. */
export type HostLink = Pick<Link<ToHost, ToPage>, 'send' | 'on'>;
/** What the host holds, one for each panel. */
export type PageLink = Pick<Link<ToPage, ToHost>, 'send' | 'on'>;
