import { type Lack, USUAL_SIDE } from '../../src/common/images';
import { placesOf } from '../base/grid';
import { closeUpOf, MOST_DRAWN_SIDE } from './closeUp';
import type { PlayableImage } from './opening';
import { drawScene, SCENE_ASPECT, sceneName } from './scenes/scenes';

/** A panel that grows has its scene drawn again only in such steps. */
const WIDTH_STEP = 240;

/** No two tiles of a scene look alike at any size, so a seed gives one deal in every browser. */
export function drawnImage(seed: number, lack?: Lack): PlayableImage {
  let canvas: HTMLCanvasElement | undefined;
  return {
    ref: lack ? { drawn: seed, lack } : { drawn: seed },
    name: sceneName(seed),
    aspect: SCENE_ASPECT,
    canvas(wanted = USUAL_SIDE) {
      const width = Math.min(USUAL_SIDE, Math.ceil(wanted / WIDTH_STEP) * WIDTH_STEP);
      return canvas && canvas.width >= width ? canvas : (canvas = drawScene(seed, width));
    },
    closeUp: (width) =>
      Promise.resolve(closeUpOf(drawScene(seed, Math.min(MOST_DRAWN_SIDE, width)))),
    likeness: placesOf,
  };
}
