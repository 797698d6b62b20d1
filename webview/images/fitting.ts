import { USUAL_SIDE } from '../../src/common/images';
import type { Area } from '../base/area';
import type { Size } from '../base/geometry';
import { chooseGround } from './ground';
import type { Pixels } from './pixels';
import type { Still } from './stills';
import { createSurface, readPixels } from './surface';

const GLANCE_SIDE = 192;
const LONGEST_PROPORTION = 4;
/** Up to this many pixels a side, a picture is an icon or pixel art, and is scaled up crisply. */
export const TINY = 160;
/** Of this few pixels across, a picture is a gradient or a rule, which is meant to be stretched. */
const THREAD = 4;
const SKETCH_SIDE = 360;

/** A still as a game shows it: opaque, and no longer than 4:1. */
export interface Fitted {
  readonly context: CanvasRenderingContext2D;
  /** Where all of the still lies on that canvas. Of a tall one, much lies beyond it. */
  readonly area: Area;
  readonly ground: string;
}

export function isTiny({ vector, width, height }: Still): boolean {
  return !vector && Math.max(width, height) <= TINY;
}

/** A small copy, which is quick to draw. */
export function glanceAt(still: Still): Pixels {
  return readPixels(fitted(still, GLANCE_SIDE).context);
}

/** With a `top`, which is a share of its height, only the square below that is taken. */
export function fitted(still: Still, wantedSide = USUAL_SIDE, top?: number): Fitted {
  const { size, area } = placed(still, Math.min(wantedSide, still.mostSide ?? Infinity), top);
  const context = createSurface(size);
  context.imageSmoothingEnabled = !isTiny(still);
  context.drawImage(still.source, area.x, area.y, area.width, area.height);
  if (area.width < size.width || area.height < size.height) fillMargins(context, area);
  if (still.isOpaque) return { context, area, ground: 'transparent' };

  const ground = `rgb(${chooseGround(readPixels(reduced(context.canvas))).join(' ')})`;
  context.fillStyle = ground;
  context.globalCompositeOperation = 'destination-over';
  context.fillRect(0, 0, size.width, size.height);
  context.globalCompositeOperation = 'source-over';
  return { context, area, ground };
}

function placed(still: Still, longestSide: number, top?: number): { size: Size; area: Area } {
  const shown = top === undefined ? still : { width: still.width, height: still.width };
  const longest = Math.max(shown.width, shown.height);
  const filling = longestSide / longest;
  const scale = isTiny(still) ? Math.floor(filling) : still.vector ? filling : Math.min(1, filling);
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  const widened = (side: number): number => pixels(Math.max(side, longest / LONGEST_PROPORTION));
  const size = { width: widened(shown.width), height: widened(shown.height) };
  const drawn = (side: keyof Size): number =>
    !still.vector && still[side] <= THREAD ? size[side] : pixels(still[side]);
  const [width, height] = [drawn('width'), drawn('height')];
  const room = size.height - height;
  const y = top === undefined ? room >> 1 : Math.max(room, -Math.round(top * height));
  return { size, area: { x: (size.width - width) >> 1, y, width, height } };
}

/** They take the colour of the picture's corner, so that a logo's ground goes on in them. */
function fillMargins(context: CanvasRenderingContext2D, { x, y, width, height }: Area): void {
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(x, y, 1, 1).data;
  const margins = new Path2D();
  margins.rect(0, 0, context.canvas.width, context.canvas.height);
  margins.rect(x, y, width, height);
  context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
  context.fill(margins, 'evenodd');
}

function reduced(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const scale = Math.min(1, SKETCH_SIDE / Math.max(canvas.width, canvas.height));
  const sketch = createSurface({ width: canvas.width * scale, height: canvas.height * scale });
  sketch.drawImage(canvas, 0, 0, sketch.canvas.width, sketch.canvas.height);
  return sketch;
}
