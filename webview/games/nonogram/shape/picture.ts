import type { Area } from '../../../base/area';
import { pause } from '../../../base/pacing';
import type { ImageRef } from '../../../images/reference';
import type { Still } from '../../../images/stills';
import type { Picture } from '../rules/state';
import { fairGridOf, readsWell } from './fairGrid';
import type { Shape } from './finding';
import { outlineOf } from './outline';
import { shapeOf } from './sketch';

export type Stills = AsyncIterable<Still> | Iterable<Still>;

export interface Made {
  readonly picture: Picture;
  readonly outline: string;
  readonly readsWell: boolean;
}

/** Of the first still that has a shape. Undefined if there is none, or if that one does not suit. */
export async function pictureOf(
  stills: Stills,
  { image, name }: { image: ImageRef; name: string },
  size: number,
  suits: (shape: Shape) => boolean = () => true,
): Promise<Made | undefined> {
  for await (const still of stills) {
    const shape = await shapeOf(still);
    if (!shape) continue;
    await pause();
    const grid = suits(shape) ? await fairGridOf(shape, size) : undefined;
    if (!grid) return undefined;
    const [part, outline] = [partOf(shape, grid.area), outlineOf(shape)];
    const picture = { name, clues: grid.clues, isPicked: false, origin: { image, part, outline } };
    return { picture, outline, readsWell: readsWell(grid) };
  }
  return undefined;
}

/** An area of a shape's pixels, in shares of its image's sides. */
export function partOf({ ink }: Shape, { x, y, width, height }: Area): Area {
  return {
    x: x / ink.width,
    y: y / ink.height,
    width: width / ink.width,
    height: height / ink.height,
  };
}
