import type { ImageBytes } from '../../src/common/images';
import type { Size } from '../base/geometry';
import { bitmapOf } from './bitmap';
import { type Fitted, fitted } from './fitting';
import type { Still } from './stills';

/** Four bytes each. A photo with more is scaled down to this. */
const MOST_PIXELS = 26e6;
/** A drawing holds the editor up while it is drawn, for a time that goes with its area. */
export const MOST_DRAWN_SIDE = 3200;
/** Scaling a photo down takes longer than keeping this many times what is needed. */
const SPARE = 1.5;

/** An image in more detail than its usual canvas has. */
export interface CloseUp {
  /** Its pixels across. */
  readonly width: number;
  /** Fills this much of a canvas, from the origin. */
  paint(context: CanvasRenderingContext2D, size: Size): void;
}

export function closeUpOf(canvas: HTMLCanvasElement): CloseUp {
  return {
    width: canvas.width,
    paint: (context, { width, height }) => context.drawImage(canvas, 0, 0, width, height),
  };
}

/** Of a file's first still, about `wanted` pixels across. Undefined if the file has no more detail. */
export async function closeUpOfFile(
  image: ImageBytes,
  still: Still,
  { context: { canvas }, area, ground }: Fitted,
  top: number | undefined,
  wanted: number,
): Promise<CloseUp | undefined> {
  const usualSide = Math.max(canvas.width, canvas.height);
  const wantedGain = wanted / canvas.width;
  if (still.vector) {
    const side = Math.min(usualSide * wantedGain, MOST_DRAWN_SIDE, still.mostSide ?? 0);
    return side > usualSide ? closeUpOf(fitted(still, side, top).context.canvas) : undefined;
  }
  const ownGain = still.width / area.width;
  const mostGain = Math.sqrt(MOST_PIXELS / (area.width * area.height));
  const gain = Math.min(ownGain > SPARE * wantedGain ? wantedGain : ownGain, mostGain);
  if (gain <= 1) return undefined;
  const resizeWidth = gain < ownGain ? Math.round(gain * area.width) : undefined;
  const bitmap = await bitmapOf(image, { resizeWidth, resizeQuality: 'medium' });
  return {
    width: gain * canvas.width,
    paint(context, { width, height }) {
      context.save();
      context.scale(width / canvas.width, height / canvas.height);
      if (area.x > 0 || area.y > 0) context.drawImage(canvas, 0, 0);
      context.fillStyle = ground;
      context.fillRect(area.x, area.y, area.width, area.height);
      context.drawImage(bitmap, area.x, area.y, area.width, area.height);
      context.restore();
    },
  };
}
