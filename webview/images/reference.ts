import * as v from 'valibot';
import type { Subject } from '../../src/common/deal';
import { ImageFileSchema, LackSchema, SCENE_KINDS } from '../../src/common/images';

export const ImageRefSchema = v.union([
  v.object({
    file: ImageFileSchema,
    /** Of a tall image: where the square that is played begins, as a share of its height. */
    top: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
  v.object({
    drawn: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    /** Why Arcade took it, if the player did not. */
    lack: v.optional(LackSchema),
  }),
]);
export type ImageRef = v.InferOutput<typeof ImageRefSchema>;

export function subjectOf(ref: ImageRef): Subject {
  return 'file' in ref ? { image: ref.file } : { scene: ref.drawn };
}

/** What the gallery knows it by. Scenes of one kind count as one. */
export function keyOf(ref: ImageRef): string | undefined {
  return 'file' in ref ? ref.file.digest : `scene${ref.drawn % SCENE_KINDS}`;
}

export function isSameImage(a: ImageRef, b: ImageRef): boolean {
  if ('file' in a && 'file' in b) return a.file.uri === b.file.uri;
  return 'drawn' in a && 'drawn' in b && keyOf(a) === keyOf(b);
}
