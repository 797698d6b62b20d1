import type { Size } from '../base/geometry';
import { chooseGround } from './ground';
import type { Pixels } from './pixels';
import type { Still } from './stills';
import { createSurface, readPixels } from './surface';

const LONGEST_SIDE = 1440;
const GLANCE_SIDE = 192;
const LONGEST_PROPORTION = 4;
/** Up to this many pixels a side, a picture is an icon or pixel art, and is scaled up crisply. */
const TINY = 160;
/** Of this few pixels across, a picture is a gradient or a rule, which is meant to be stretched. */
const THREAD = 4;
const SKETCH_SIDE = 360;

export function isTiny({ vector, width, height }: Still): boolean {
  return !vector && Math.max(width, height) <= TINY;
}

/** A small copy, which is quick to draw. */
export function glanceAt(still: Still): Pixels {
  return readPixels(fitted(still, GLANCE_SIDE));
}

export function fitted(still: Still, longestSide = LONGEST_SIDE): CanvasRenderingContext2D {
  const longest = Math.max(still.width, still.height);
  const crisp = isTiny(still);
  const filling = longestSide / longest;
  const scale = crisp ? Math.floor(filling) : still.vector ? filling : Math.min(1, filling);
  const widened = (side: number): number => Math.max(side, longest / LONGEST_PROPORTION) * scale;
  const context = createSurface({ width: widened(still.width), height: widened(still.height) });
  const { width, height } = context.canvas;
  const drawn = (side: number, room: number): number =>
    !still.vector && side <= THREAD ? room : Math.max(1, Math.round(side * scale));
  context.imageSmoothingEnabled = !crisp;
  drawInMiddle(context, still, {
    width: drawn(still.width, width),
    height: drawn(still.height, height),
  });

  context.fillStyle = `rgb(${chooseGround(readPixels(reduced(context.canvas))).join(' ')})`;
  context.globalCompositeOperation = 'destination-over';
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'source-over';
  return context;
}

/** The margins take the colour of the picture's corner, so that a logo's ground goes on in them. */
function drawInMiddle(context: CanvasRenderingContext2D, still: Still, size: Size): void {
  const { width, height } = context.canvas;
  const [x, y] = [(width - size.width) >> 1, (height - size.height) >> 1];
  context.drawImage(still.source, x, y, size.width, size.height);
  if (size.width === width && size.height === height) return;
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(x, y, 1, 1).data;
  const margins = new Path2D();
  margins.rect(0, 0, width, height);
  margins.rect(x, y, size.width, size.height);
  context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
  context.fill(margins, 'evenodd');
}

function reduced(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const scale = Math.min(1, SKETCH_SIDE / Math.max(canvas.width, canvas.height));
  const sketch = createSurface({ width: canvas.width * scale, height: canvas.height * scale });
  sketch.drawImage(canvas, 0, 0, sketch.canvas.width, sketch.canvas.height);
  return sketch;
}
