import type { Size } from '../base/geometry';
import { mostDetailedStretch } from './detail';
import { chooseGround } from './ground';
import type { Still } from './stills';
import { createSurface, readPixels } from './surface';

const LONGEST_SIDE = 1440;
const LONGEST_PROPORTION = 4;
/** Up to this many pixels a side, a picture is an icon or pixel art, and is scaled up crisply. */
const TINY = 160;
/** The most that a copy for finding the details of a long picture measures. */
const SURVEY = { length: 8192, breadth: 48 };
/** The longest side of the copy that a ground is chosen from. */
const SKETCH_SIDE = 360;

interface Part extends Size {
  readonly x: number;
  readonly y: number;
}

/**
 * A still as an opaque canvas of a handy size. A long one is cropped; should the caller find the
 * crop blank, as in a gradient one pixel wide, it is offered whole and widened.
 */
export function* fittingsOf(still: Still): Generator<CanvasRenderingContext2D> {
  const whole: Part = { x: 0, y: 0, width: still.width, height: still.height };
  const width = Math.min(still.width, LONGEST_PROPORTION * still.height);
  const height = Math.min(still.height, LONGEST_PROPORTION * still.width);
  const longest = Math.max(width, height);
  const crisp = !still.vector && longest <= TINY;
  const filling = LONGEST_SIDE / longest;
  const scale = crisp ? Math.floor(filling) : still.vector ? filling : Math.min(1, filling);
  const size = { width: width * scale, height: height * scale };
  if (width < still.width || height < still.height) {
    yield paint(still, mostDetailedPart(still, whole, { width, height }), size, crisp);
  }
  yield paint(still, whole, size, crisp);
}

function mostDetailedPart(still: Still, whole: Part, { width, height }: Size): Part {
  const length = Math.max(still.width, still.height);
  const scale = Math.min(SURVEY.length / length, SURVEY.breadth / Math.min(width, height));
  const survey = paint(still, whole, { width: still.width * scale, height: still.height * scale });
  const fraction = mostDetailedStretch(readPixels(survey), Math.max(width, height) / length);
  const start = still.vector ? fraction * length : Math.round(fraction * length);
  return width < still.width
    ? { x: start, y: 0, width, height }
    : { x: 0, y: start, width, height };
}

function paint(still: Still, part: Part, size: Size, crisp = false): CanvasRenderingContext2D {
  const context = createSurface(size);
  const { width, height } = context.canvas;
  context.imageSmoothingEnabled = !crisp;
  context.scale(width / part.width, height / part.height);
  context.drawImage(still.source, -part.x, -part.y, still.width, still.height);
  context.resetTransform();
  context.fillStyle = `rgb(${chooseGround(readPixels(reduced(context.canvas))).join(' ')})`;
  context.globalCompositeOperation = 'destination-over';
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'source-over';
  return context;
}

function reduced(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const scale = Math.min(1, SKETCH_SIDE / Math.max(canvas.width, canvas.height));
  const sketch = createSurface({ width: canvas.width * scale, height: canvas.height * scale });
  sketch.drawImage(canvas, 0, 0, sketch.canvas.width, sketch.canvas.height);
  return sketch;
}
