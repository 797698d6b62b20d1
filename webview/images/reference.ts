import * as v from 'valibot';
import { PictureFileSchema } from '../../src/common/images';

/** All that a saved game keeps of a picture: its file, or the seed that draws it. */
export const PictureRefSchema = v.union([
  v.object({ file: PictureFileSchema }),
  v.object({ drawn: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
]);
export type PictureRef = v.InferOutput<typeof PictureRefSchema>;
