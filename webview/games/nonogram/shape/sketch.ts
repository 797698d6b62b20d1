import type { Area } from '../../../base/area';
import type { Size } from '../../../base/geometry';
import { pause } from '../../../base/pacing';
import { isTiny } from '../../../images/fitting';
import type { Still } from '../../../images/stills';
import { createSurface, readPixels } from '../../../images/surface';
import { type Shape, shapeIn } from './finding';

/** Seven a side to a cell of the finest grid. */
const SKETCH_PIXELS = 140 ** 2;
const LONGEST_SIDE = 2048;

export async function shapeOf(still: Still): Promise<Shape | undefined> {
  const { width, height } = still;
  const wanted = Math.min(
    Math.sqrt(SKETCH_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const scale = isTiny(still) ? Math.max(1, Math.round(wanted)) : wanted;
  const size = { width: width * scale, height: height * scale };
  await pause();
  const pixels = readPixels(drawPart(still, { x: 0, y: 0, width: 1, height: 1 }, size));
  await pause();
  return shapeIn(pixels);
}

/** A part of a still, in shares of its sides, with what is transparent left so. */
export function drawPart(still: Still, part: Area, size: Size): CanvasRenderingContext2D {
  const context = createSurface(size);
  const { canvas } = context;
  const [width, height] = [canvas.width / part.width, canvas.height / part.height];
  context.imageSmoothingEnabled = !isTiny(still);
  context.drawImage(still.source, -part.x * width, -part.y * height, width, height);
  return context;
}
