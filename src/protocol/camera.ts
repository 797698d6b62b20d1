import * as v from 'valibot';
import { CAMERA_SOURCES } from './settings';

/** The sources whose frames reach a panel through the host. */
const RelayedSourceSchema = v.picklist(['ffmpeg', 'browser']);
export type RelayedSource = v.InferOutput<typeof RelayedSourceSchema>;

/** Lines for a diagnostic report, by their label. */
const FactsSchema = v.record(v.string(), v.string());
export type Facts = v.InferOutput<typeof FactsSchema>;

const OpenedSchema = v.object({
  device: v.string(),
  devices: v.array(v.string()),
  /** What the player should know while this source is on. */
  note: v.optional(v.string()),
  facts: FactsSchema,
});
export type Opened = v.InferOutput<typeof OpenedSchema>;

const FailureSchema = v.object({
  /** What happened and what to do, for the player. */
  message: v.string(),
  devices: v.optional(v.array(v.string())),
  facts: v.optional(FactsSchema),
  /** The player refused, or the camera itself is at fault: no other source should be tried. */
  needsPlayer: v.optional(v.boolean()),
  /** A browser would not allow the camera. */
  isRefusal: v.optional(v.boolean()),
});
export type Failure = v.InferOutput<typeof FailureSchema>;

/** Names one turning-on of the camera, so that a late message of an earlier one is ignored. */
const claim = v.number();

export const cameraRequests = [
  v.object({ type: v.literal('claimCamera'), claim, source: v.optional(v.literal('browser')) }),
  v.object({ type: v.literal('openFeed'), claim, source: RelayedSourceSchema }),
  /** Allows the host to send one more frame. */
  v.object({ type: v.literal('frameTaken'), claim }),
  /** The camera is off, but the player may try again: the camera page stays open for that. */
  v.object({ type: v.literal('cameraFailed'), claim }),
  /** The camera is off while the editor's window is out of sight. The camera page stays open. */
  v.object({ type: v.literal('suspendCamera'), claim }),
  v.object({ type: v.literal('releaseCamera'), claim }),
] as const;

export const cameraReplies = [
  /** Nobody else has the camera now. The page tries the sources in this order. */
  v.object({
    type: v.literal('cameraGranted'),
    claim,
    sources: v.array(v.picklist(CAMERA_SOURCES)),
    device: v.string(),
    facts: FactsSchema,
  }),
  v.object({ type: v.literal('cameraHeartbeat'), claim }),
  v.object({ type: v.literal('cameraSettingsChanged'), claim }),
  /** The page stops its camera, and answers with `releaseCamera`. */
  v.object({ type: v.literal('cameraRevoked'), claim }),
  v.object({ type: v.literal('feedWaiting'), claim, message: v.string() }),
  v.object({ type: v.literal('feedOpened'), claim, opened: OpenedSchema }),
  /** Both times are on the host's clock. */
  v.object({
    type: v.literal('feedFrame'),
    claim,
    jpeg: v.instance(Uint8Array),
    capturedAt: v.number(),
    sentAt: v.number(),
  }),
  v.object({ type: v.literal('feedFailed'), claim, failure: FailureSchema }),
] as const;

/** What the camera page tells the host. `turn` is that of the `start` it answers. */
export const FromCameraPageSchema = v.variant('type', [
  v.object({ type: v.literal('opened'), turn: v.number(), opened: OpenedSchema }),
  /** Both times are on the camera page's clock. */
  v.object({
    type: v.literal('frame'),
    turn: v.number(),
    base64Jpeg: v.string(),
    capturedAt: v.number(),
    sentAt: v.number(),
  }),
  v.object({ type: v.literal('failed'), turn: v.number(), failure: FailureSchema }),
  v.object({ type: v.literal('stopped'), turn: v.number() }),
]);
export type FromCameraPage = v.InferOutput<typeof FromCameraPageSchema>;

export const ToCameraPageSchema = v.variant('type', [
  v.object({ type: v.literal('start'), turn: v.number(), device: v.string() }),
  v.object({ type: v.literal('frameTaken'), turn: v.number() }),
  v.object({ type: v.literal('heartbeat') }),
  v.object({ type: v.literal('stop'), turn: v.number() }),
]);
export type ToCameraPage = v.InferOutput<typeof ToCameraPageSchema>;

/** What the camera page is served with. */
export const CameraPageSetupSchema = v.object({
  language: v.string(),
  translations: v.record(v.string(), v.string()),
  /** Where frames travel, if they leave this computer. */
  note: v.optional(v.string()),
});
export type CameraPageSetup = v.InferOutput<typeof CameraPageSetupSchema>;
