import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { CAMERA_SOURCES } from './settings';
import { TranslationsSchema } from './language';
import { AnswerSchema, defineRequests, RequestSchema } from './requests';

/** For a player whose editor can reach no camera. */
export function whereHandsPlay(): string {
  return t('To play by hand, use Arcade in desktop VS Code or in code-server.');
}

const RelayedSourceSchema = v.picklist(['ffmpeg', 'browser']);
export type RelayedSource = v.InferOutput<typeof RelayedSourceSchema>;

const FactsSchema = v.record(v.string(), v.string());
export type Facts = v.InferOutput<typeof FactsSchema>;

const OpenedSchema = v.object({
  device: v.string(),
  devices: v.array(v.string()),
  note: v.optional(v.string()),
  facts: FactsSchema,
});
export type Opened = v.InferOutput<typeof OpenedSchema>;

const FailureSchema = v.object({
  message: v.string(),
  devices: v.optional(v.array(v.string())),
  facts: v.optional(FactsSchema),
  /** The player refused, or the camera itself is at fault: no other source should be tried. */
  needsPlayer: v.optional(v.boolean()),
  /** A browser would not allow the camera. */
  isRefusal: v.optional(v.boolean()),
});
export type Failure = v.InferOutput<typeof FailureSchema>;

export const LAST_ERROR = 'Last error';

/** The cameras' names come along, so that a report can leave out a personal one. */
const ErrorNoteSchema = v.object({ facts: FactsSchema, devices: v.array(v.string()) });
export type ErrorNote = v.InferOutput<typeof ErrorNoteSchema>;

/** A panel's hold on the camera. A late message about an earlier lease is ignored. */
const lease = v.number();

const LeaseRequestSchema = v.object({
  type: v.literal('requestLease'),
  lease,
  /** Without the player's word, a lease is given only to a panel that had the camera on. */
  byPlayer: v.boolean(),
  /** These two stand in for the settings until the camera is turned off. */
  source: v.optional(v.literal('browser')),
  device: v.optional(v.string()),
});
export type LeaseRequest = v.InferOutput<typeof LeaseRequestSchema>;

export const cameraRequests = [
  LeaseRequestSchema,
  /** The page can still be seen. A lease that is not renewed lapses. */
  v.object({ type: v.literal('renewLease'), lease }),
  /** The camera's picture is not black, so no other is to stand in for it. */
  v.object({ type: v.literal('keepCamera'), lease }),
  v.object({ type: v.literal('openFeed'), lease, source: RelayedSourceSchema }),
  /** Allows the host to send one more frame, this long after the last or later. */
  v.object({ type: v.literal('frameTaken'), lease, gapMs: v.number() }),
  /** The camera is off until the player turns it on. */
  v.object({ type: v.literal('endLease') }),
  /** For the diagnostic report of any panel. */
  v.object({ type: v.literal('noteCameraError'), ...ErrorNoteSchema.entries }),
] as const;

export const cameraReplies = [
  /** The page tries the sources in this order. */
  v.object({
    type: v.literal('leaseGranted'),
    lease,
    sources: v.array(v.picklist(CAMERA_SOURCES)),
    device: v.string(),
    /** The player has chosen that camera or played with it, so no other may stand in for it. */
    isChosen: v.boolean(),
    facts: FactsSchema,
  }),
  v.object({ type: v.literal('leaseRenewed'), lease }),
  /** After a lapse or a change of settings the page may ask again. */
  v.object({ type: v.literal('leaseEnded'), lease, mayReturn: v.boolean() }),
  v.object({ type: v.literal('feedWaiting'), lease, message: v.string() }),
  v.object({ type: v.literal('feedOpened'), lease, opened: OpenedSchema }),
  /** Both times are on the host's clock. */
  v.object({
    type: v.literal('feedFrame'),
    lease,
    jpeg: v.instance(Uint8Array),
    capturedAt: v.number(),
    sentAt: v.number(),
  }),
  v.object({ type: v.literal('feedFailed'), lease, failure: FailureSchema }),
  /** The camera is on for this panel, which should ask for its lease. */
  v.object({ type: v.literal('useCamera') }),
  /** The camera is off, but the player has asked for it before in this window. */
  v.object({ type: v.literal('expectCamera') }),
  v.object({ type: v.literal('cameraFacts'), ...ErrorNoteSchema.entries }),
] as const;

/** Names one opening of the camera page's camera. */
const feed = v.number();

/** What the camera page tells the host. `feed` is that of the `start` it answers. */
export const FromCameraPageSchema = v.variant('type', [
  v.object({ type: v.literal('starting'), feed }),
  v.object({ type: v.literal('waiting'), feed, message: v.string() }),
  v.object({ type: v.literal('opened'), feed, opened: OpenedSchema }),
  /** Both times are on the camera page's clock. */
  v.object({
    type: v.literal('frame'),
    feed,
    base64Jpeg: v.string(),
    capturedAt: v.number(),
    sentAt: v.number(),
  }),
  v.object({ type: v.literal('failed'), feed, failure: FailureSchema }),
  AnswerSchema,
  /** The player has pressed Disconnect. */
  v.object({ type: v.literal('disconnect') }),
]);
export type FromCameraPage = v.InferOutput<typeof FromCameraPageSchema>;

export const ToCameraPageSchema = v.variant('type', [
  v.object({ type: v.literal('start'), feed, device: v.string() }),
  v.object({ type: v.literal('frameTaken'), feed, gapMs: v.number() }),
  v.object({ type: v.literal('heartbeat') }),
  RequestSchema,
]);
export type ToCameraPage = v.InferOutput<typeof ToCameraPageSchema>;

/** `stop` is answered once the camera is free. */
export const cameraPageRequests = defineRequests({
  stop: { input: v.undefined(), output: v.void() },
});

export const CameraPageSetupSchema = v.object({
  language: v.string(),
  translations: TranslationsSchema,
  /** Where frames travel, if they leave this computer. */
  note: v.optional(v.string()),
});
export type CameraPageSetup = v.InferOutput<typeof CameraPageSetupSchema>;
