import type { Area } from '../../../base/area';
import type { Size } from '../../../base/geometry';
import { isTiny } from '../../../images/fitting';
import type { Still } from '../../../images/stills';
import { createSurface, readPixels } from '../../../images/surface';
import { type Shape, shapeIn } from './finding';

/** Eight or so to a cell of the finest grid. */
const SKETCH_PIXELS = 160 ** 2;
const LONGEST_SIDE = 2048;
/** Smoothing reads every pixel of a photo, which holds the page up. So only this many a side are sampled. */
const OVERSAMPLING = 4;

export function shapeOf(still: Still): Shape | undefined {
  const { width, height } = still;
  const wanted = Math.min(
    Math.sqrt(SKETCH_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const scale = isTiny(still) ? Math.max(1, Math.round(wanted)) : wanted;
  const size = { width: width * scale, height: height * scale };
  return shapeIn(readPixels(drawPart(still, { x: 0, y: 0, width: 1, height: 1 }, size)));
}

/** A part of a still, in shares of its sides, with what is transparent left so. */
export function drawPart(still: Still, part: Area, size: Size): CanvasRenderingContext2D {
  const isVast = !still.vector && part.width * still.width > OVERSAMPLING * size.width;
  const times = isVast ? OVERSAMPLING : 1;
  const context = createSurface({ width: times * size.width, height: times * size.height });
  const { canvas } = context;
  const [width, height] = [canvas.width / part.width, canvas.height / part.height];
  context.imageSmoothingEnabled = !isVast && !isTiny(still);
  context.drawImage(still.source, -part.x * width, -part.y * height, width, height);
  if (!isVast) return context;
  const reduced = createSurface(size);
  reduced.drawImage(canvas, 0, 0, reduced.canvas.width, reduced.canvas.height);
  return reduced;
}
