import { type Area, grown } from '../../../base/area';
import { stroke } from '../../../base/canvas';
import type { Point } from '../../../base/geometry';
import { createSurface } from '../../../images/surface';
import { boundsOf, type Cut, frameOf, pieceCount, unitOf } from '../rules/cut';
import { shapeOf } from '../rules/outline';

/** No more detail is cut than an image of this many pixels a side has, which bounds the memory. */
const MOST_SIDE = 2200;
const SHADOW = { cellPixels: 20, blur: 0.09, margin: 0.2 };

export interface Sprite {
  readonly canvas: HTMLCanvasElement;
  readonly area: Area;
}

export function pathOf(cut: Cut, piece: number, offset: Point = { x: 0, y: 0 }): Path2D {
  const path = new Path2D();
  for (const { x, y } of shapeOf(cut, piece).outline) path.lineTo(x + offset.x, y + offset.y);
  path.closePath();
  return path;
}

export class Sprites {
  private readonly faces = new Map<number, Sprite & { readonly scale: number }>();
  private readonly shadows = new Map<number, Sprite>();

  constructor(
    readonly cut: Cut,
    readonly image: HTMLCanvasElement,
  ) {}

  face(piece: number): Sprite | undefined {
    return this.faces.get(piece);
  }

  shadow(piece: number): Sprite | undefined {
    return this.shadows.get(piece);
  }

  /** Cuts pieces for `wanted` device pixels to a unit. False if the time ran out before the last. */
  sharpen(pieces: readonly number[], wanted: number, budgetMs: number): boolean {
    const most = MOST_SIDE / Math.sqrt(pieceCount(this.cut)) / unitOf(this.cut);
    // In steps, so that a small change of the zoom cuts nothing.
    const scale = Math.min(most, 2 ** (Math.ceil(3 * Math.log2(wanted)) / 3));
    const until = performance.now() + budgetMs;
    for (const piece of pieces.filter((one) => this.faces.get(one)?.scale !== scale)) {
      if (performance.now() > until) return false;
      this.faces.set(piece, { ...this.cutFace(piece, scale), scale });
      if (!this.shadows.has(piece)) this.shadows.set(piece, this.castShadow(piece));
    }
    return true;
  }

  /** A dark line with a light one inside it shows against any ground, around any colour. */
  private cutFace(piece: number, scale: number): Sprite {
    const { cut } = this;
    const pixel = devicePixelRatio / scale;
    const bevel = Math.max(pixel, 0.02 * unitOf(cut));
    const { width, height } = frameOf(cut);
    return painted(grown(boundsOf(cut, piece), 2 * pixel), scale, (context) => {
      const line = (colour: string, breadth: number, shift = 0): void =>
        stroke(context, pathOf(cut, piece, { x: shift, y: shift }), colour, breadth);
      context.fill(pathOf(cut, piece));
      context.globalCompositeOperation = 'source-atop';
      context.imageSmoothingQuality = 'medium';
      context.drawImage(this.image, 0, 0, width, height);
      line('rgb(0 0 0 / 28%)', 1.6 * bevel, -bevel / 2);
      line('rgb(255 255 255 / 26%)', 1.6 * bevel, bevel / 2);
      line('rgb(255 255 255 / 30%)', 2.2 * pixel);
      context.globalCompositeOperation = 'source-over';
      line('rgb(0 0 0 / 55%)', 0.7 * pixel);
    });
  }

  private castShadow(piece: number): Sprite {
    const unit = unitOf(this.cut);
    const area = grown(boundsOf(this.cut, piece), SHADOW.margin * unit);
    return painted(area, SHADOW.cellPixels / unit, (context) => {
      // The piece itself is drawn off the canvas, and only its shadow falls on it.
      const away = context.canvas.width;
      const shadowBlur = SHADOW.blur * SHADOW.cellPixels;
      Object.assign(context, { shadowColor: 'rgb(0 0 0 / 55%)', shadowBlur, shadowOffsetX: away });
      context.fill(pathOf(this.cut, piece, { x: (-away * unit) / SHADOW.cellPixels, y: 0 }));
    });
  }
}

function painted(area: Area, scale: number, paint: (on: CanvasRenderingContext2D) => void): Sprite {
  const [width, height] = [Math.ceil(area.width * scale), Math.ceil(area.height * scale)];
  const context = createSurface({ width, height });
  context.scale(scale, scale);
  context.translate(-area.x, -area.y);
  paint(context);
  // A canvas puts its work off until it is read, which would then fall outside the budget.
  context.getImageData(0, 0, 1, 1);
  return {
    canvas: context.canvas,
    area: { ...area, width: width / scale, height: height / scale },
  };
}
