import * as v from 'valibot';
import type { Subject } from '../../src/common/deal';
import { ImageFileSchema } from '../../src/common/images';

export const ImageRefSchema = v.union([
  v.object({ file: ImageFileSchema }),
  v.object({ drawn: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
]);
export type ImageRef = v.InferOutput<typeof ImageRefSchema>;

export function subjectOf(ref: ImageRef): Subject {
  return 'file' in ref ? { image: ref.file } : { scene: ref.drawn };
}
