import * as v from 'valibot';

/** `uri` is the whole address as text, so a saved game can ask for its file again. */
export const PictureFileSchema = v.object({ uri: v.string(), name: v.string() });
export type PictureFile = v.InferOutput<typeof PictureFileSchema>;

export const SVG_TYPE = 'image/svg+xml';

/** A file that passed the host's checks. Its media type comes from its content, not its name. */
const ImageFileSchema = v.object({ bytes: v.instance(Uint8Array), mediaType: v.string() });
export type ImageFile = v.InferOutput<typeof ImageFileSchema>;

const CandidateSchema = v.object({ file: PictureFileSchema, playedLately: v.boolean() });
export type Candidate = v.InferOutput<typeof CandidateSchema>;

export const pictureRequests = [
  v.object({ type: v.literal('readPicture'), request: v.string(), file: PictureFileSchema }),
  v.object({ type: v.literal('findPictures'), request: v.string() }),
  /** These come last in the next campaigns. */
  v.object({ type: v.literal('picturesPlayed'), uris: v.array(v.string()) }),
] as const;

export const pictureReplies = [
  v.object({ type: v.literal('pictureRead'), request: v.string(), image: ImageFileSchema }),
  v.object({ type: v.literal('pictureRefused'), request: v.string(), message: v.string() }),
  /** A short list for a campaign, the most promising file first. */
  v.object({
    type: v.literal('picturesFound'),
    request: v.string(),
    candidates: v.array(CandidateSchema),
  }),
] as const;
