import * as v from 'valibot';
import { TimeZoneSchema } from './calendar';
import { cameraReplies, cameraRequests } from './camera';
import { GameIdSchema } from './catalog';
import { DealSchema, SubjectSchema } from './deal';
import { CandidatesSchema, ImageBytesSchema, ImageKeySchema } from './images';
import type { Link } from './link';
import { AnswerSchema, RequestSchema } from './requests';
import { RunFactsSchema, SavedRunSchema } from './savedRun';
import { ReachSchema, SettingChangeSchema, SettingsSchema } from './settings';
import { StandingsSchema } from './standings';
import { EndedWaitSchema, RunningWaitSchema } from './waits';

/** The last choice in each of a game's options, whether or not its present mode has them all. */
const ChoicesSchema = v.record(v.string(), v.string());

/** Whether a game has the editor area to itself, and if so whether by Enlarge. */
const RoomSchema = v.picklist(['whole', 'shared', 'enlarged']);
export type Room = v.InferOutput<typeof RoomSchema>;

/** A run to go on with, or else a deal. A new page hears it twice, and goes by the serial. */
const OpeningSchema = v.object({
  type: v.literal('open'),
  serial: v.number(),
  run: v.optional(SavedRunSchema),
  deal: v.optional(DealSchema),
  /** The player has just chosen it, and is not merely coming across its tab. */
  isChosen: v.optional(v.boolean()),
  /** Nobody has chosen the deal's mode, so the page may take one that fits it better. */
  isDefault: v.optional(v.boolean()),
});
export type Opening = v.InferOutput<typeof OpeningSchema>;

export const ToPageSchema = v.variant('type', [
  /** The first message after `ready`, and again whenever one of them changes. */
  v.object({ type: v.literal('preferences'), settings: SettingsSchema, reach: ReachSchema }),
  v.object({ type: v.literal('standings'), standings: StandingsSchema }),
  v.object({ type: v.literal('choices'), choices: ChoicesSchema }),
  v.object({ type: v.literal('room'), room: RoomSchema }),
  OpeningSchema,
  /** Why the shelf cannot be written, for as long as it cannot. */
  v.object({ type: v.literal('saving'), failure: v.optional(v.string()) }),
  v.object({ type: v.literal('takeFocus') }),
  v.object({ type: v.literal('chooseImage') }),
  /** For a new page that is to pick an image: the files to try, and some of them by address. */
  v.object({
    type: v.literal('imagesAhead'),
    candidates: CandidatesSchema,
    images: v.array(v.tuple([v.string(), ImageBytesSchema])),
  }),
  AnswerSchema,
  v.object({ type: v.literal('putAway') }),
  /** The news is all that has not been read, the oldest first. */
  v.object({
    type: v.literal('waits'),
    running: v.array(RunningWaitSchema),
    news: v.array(EndedWaitSchema),
  }),
  ...cameraReplies,
]);
export type ToPage = v.InferOutput<typeof ToPageSchema>;

export const ToHostSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('timeZone'), timeZone: TimeZoneSchema }),
  RequestSchema,
  v.object({ type: v.literal('cannotRead'), run: v.pick(RunFactsSchema, ['id', 'sittings']) }),
  v.object({ type: v.literal('forgetGhost'), deal: DealSchema }),
  v.object({ type: v.literal('rememberMode'), mode: v.string(), choices: ChoicesSchema }),
  v.object({ type: v.literal('changeSetting'), change: SettingChangeSchema }),
  /** Without a reach, the default one applies again. */
  v.object({ type: v.literal('saveReach'), reach: v.optional(ReachSchema) }),
  v.object({
    type: v.literal('openGame'),
    game: GameIdSchema,
    mode: v.optional(v.string()),
    subject: v.optional(SubjectSchema),
  }),
  v.object({ type: v.literal('dealGame'), game: GameIdSchema, deal: DealSchema }),
  v.object({ type: v.literal('enlarge'), isOn: v.boolean() }),
  v.object({ type: v.literal('setUpCamera') }),
  v.object({ type: v.literal('copy'), text: v.string() }),
  v.object({ type: v.literal('presence'), isSeen: v.boolean(), hasFocus: v.boolean() }),
  v.object({ type: v.literal('newsRead'), upToId: v.number() }),
  v.object({ type: v.literal('close'), backTo: v.optional(v.number()) }),
  /** It comes last in the next picks. */
  v.object({ type: v.literal('imagePlayed'), uri: v.string() }),
  /** Arcade has passed this one over, and need not open it again: for any mode, or for this one. */
  v.object({ type: v.literal('imageUnsuited'), uri: v.string(), mode: v.optional(v.string()) }),
  v.object({ type: v.literal('imageFinished'), key: ImageKeySchema }),
  v.object({ type: v.literal('editImageFolder') }),
  v.object({ type: v.literal('imageDrawn'), digest: v.string(), bytes: v.instance(Uint8Array) }),
  ...cameraRequests,
]);
export type ToHost = v.InferOutput<typeof ToHostSchema>;

export type HostLink = Pick<Link<ToHost, ToPage>, 'send' | 'on'>;
export type PageLink = Pick<Link<ToPage, ToHost>, 'send' | 'on'>;
