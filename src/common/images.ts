import { t } from '@vscode/l10n';
import * as v from 'valibot';

/** Names a file's content, and with it the copy that a run keeps. */
const DigestSchema = v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)));

/** `uri` is the whole address as text. A file that has been read has a digest. */
export const ImageFileSchema = v.object({
  uri: v.string(),
  name: v.string(),
  digest: DigestSchema,
});
export type ImageFile = v.InferOutput<typeof ImageFileSchema>;

export const SVG_TYPE = 'image/svg+xml';
export const MAX_BYTES = 64 * 2 ** 20;
/** The pixels of an image's longer side, as a game shows it until it is zoomed in on. */
export const USUAL_SIDE = 1440;

/** A file that passed the host's checks. Its media type comes from its content, not its name. */
export const ImageBytesSchema = v.object({
  bytes: v.instance(Uint8Array),
  mediaType: v.string(),
  digest: DigestSchema,
  /** Its pixels, before it is turned upright. */
  stored: v.optional(v.object({ width: v.number(), height: v.number() })),
  /** A drawing that may hold the editor up for a moment. */
  isSlow: v.optional(v.boolean()),
  /** The most pixels a side at which a drawing may be drawn. */
  mostSide: v.optional(v.number()),
});
export type ImageBytes = v.InferOutput<typeof ImageBytesSchema>;

/** Why Arcade took a drawn scene: it found no image, none that suits, or none but those just seen. */
export const LackSchema = v.picklist(['none', 'plain', 'seen', 'cancelled']);
export type Lack = v.InferOutput<typeof LackSchema>;

export const CandidatesSchema = v.object({
  files: v.array(ImageFileSchema),
  /** What is lacking, if none of them will do. */
  lack: LackSchema,
  /** The keys of the images that the game has been won on. */
  finished: v.array(v.string()),
});
export type Candidates = v.InferOutput<typeof CandidatesSchema>;

const ListingPartSchema = v.object({
  images: v.array(v.object({ file: ImageFileSchema, path: v.string() })),
  hasMore: v.boolean(),
  trouble: v.optional(v.string()),
});
export type ListingPart = v.InferOutput<typeof ListingPartSchema>;

export const ListingSchema = v.object({
  workspace: ListingPartSchema,
  own: v.optional(ListingPartSchema),
});
export type Listing = v.InferOutput<typeof ListingSchema>;

/** What was dropped or pasted. Of a file that is too long, only the length is sent. */
export const GivenImageSchema = v.union([
  v.object({ uri: v.string() }),
  v.object({ name: v.string(), length: v.number(), bytes: v.instance(Uint8Array) }),
]);
export type GivenImage = v.InferOutput<typeof GivenImageSchema>;

/** A file's digest, or the kind of a drawn scene. */
export const ImageKeySchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,32}$/));

const SCENE_LABELS = {
  'Mountain lake at sunset': () => t('Mountain lake at sunset'),
  'Balloons over the fields': () => t('Balloons over the fields'),
  'City at night': () => t('City at night'),
  'Coral reef': () => t('Coral reef'),
  'Among the planets': () => t('Among the planets'),
};
export const SCENE_KINDS = Object.keys(SCENE_LABELS).length;
/** What saved runs and scores call a drawn scene, whatever the player's language. */
export type SceneName = keyof typeof SCENE_LABELS;

export function imageLabel(name: string): string {
  return Object.hasOwn(SCENE_LABELS, name) ? SCENE_LABELS[name as SceneName]() : name;
}
