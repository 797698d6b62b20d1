import { context2d } from '../base/canvas';
import { element } from '../base/dom';
import type { Size } from '../base/geometry';

export function createSurface({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = element('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = context2d(canvas, { willReadFrequently: true });
  context.imageSmoothingQuality = 'high';
  return context;
}

export function readPixels(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
