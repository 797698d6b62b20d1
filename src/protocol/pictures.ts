import * as v from 'valibot';

export const PictureFileSchema = v.object({ uri: v.string(), name: v.string() });
export type PictureFile = v.InferOutput<typeof PictureFileSchema>;

export const pictureRequests = [
  v.object({ type: v.literal('readPicture'), request: v.number(), file: PictureFileSchema }),
] as const;

export const pictureReplies = [
  v.object({ type: v.literal('pictureRefused'), request: v.number(), message: v.string() }),
] as const;
