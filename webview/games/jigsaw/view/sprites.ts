import { type Area, grown } from '../../../base/area';
import { stroke } from '../../../base/canvas';
import type { Point } from '../../../base/geometry';
import { type CloseUp, closeUpOf } from '../../../images/closeUp';
import type { PlayableImage } from '../../../images/opening';
import { createSurface } from '../../../images/surface';
import { boundsOf, type Cut, frameOf, unitOf } from '../rules/cut';
import { shapeOf } from '../rules/outline';
import { LARGEST_CELL_PIXELS } from '../viewport';

export const MARKS = { cursor: '#4fc3ff', hint: '#ffd23e' };
/** The room for a shadow or a glow around a piece, as a share of a cell. */
export const RIM = 0.2;
const RIM_CELL_PIXELS = 20;
const SHADOW_BLUR = 0.09;

/** Past this many pixels of faces, those that are out of view are kept only roughly. */
const MOST_PIXELS = 16e6;
const ROUGH_CELL_PIXELS = 40;
/** The usual image is enlarged by this much before a close-up is fetched. */
const MOST_BLUR = 1.15;

export interface Sprite {
  readonly canvas: HTMLCanvasElement;
  readonly area: Area;
}

interface Face extends Sprite {
  readonly scale: number;
  readonly source: CloseUp;
}

export function pathOf(cut: Cut, piece: number, offset: Point = { x: 0, y: 0 }): Path2D {
  const path = new Path2D();
  for (const { x, y } of shapeOf(cut, piece).outline) path.lineTo(x + offset.x, y + offset.y);
  path.closePath();
  return path;
}

/** The pictures of the pieces, each as sharp as it was last needed. */
export class Sprites {
  readonly usual: CloseUp;
  private closeUp: CloseUp | undefined;
  private isCloseUpAsked = false;
  private readonly faces = new Map<number, Face>();
  private readonly rims = { shadow: new Map<number, Sprite>(), glow: new Map<number, Sprite>() };
  private pixels = 0;

  constructor(
    readonly cut: Cut,
    private readonly image: PlayableImage,
    private readonly onCloseUp: () => void,
  ) {
    this.usual = closeUpOf(image.canvas());
  }

  face(piece: number): Sprite | undefined {
    return this.faces.get(piece);
  }

  /** A piece has none until its face is cut. */
  rim(piece: number, kind: 'shadow' | 'glow'): Sprite | undefined {
    const rims = this.rims[kind];
    if (!rims.has(piece) && this.faces.has(piece)) rims.set(piece, this.paintRim(piece, kind));
    return rims.get(piece);
  }

  /**
   * Cuts pieces for `wanted` device pixels to a unit, until the page's clock reaches `until`.
   * False if that was before the last.
   */
  sharpen(pieces: readonly number[], wanted: number, until: number): boolean {
    // In steps, so that a small change of the zoom cuts nothing.
    const scale = 2 ** (Math.ceil(3 * Math.log2(wanted)) / 3);
    const source = this.sourceFor(wanted);
    const blunt = pieces.filter((piece) => {
      const face = this.faces.get(piece);
      return face?.scale !== scale || face.source.width < source.width;
    });
    for (const piece of blunt) {
      if (performance.now() > until) return false;
      this.keep(piece, { ...this.cutFace(piece, scale, source), scale, source });
      this.rim(piece, 'shadow');
    }
    return true;
  }

  /** Frees most of the memory of the pieces that are not `needed`, once there is too much of it. */
  trim(needed: () => readonly number[]): void {
    if (this.pixels <= MOST_PIXELS) return;
    const [kept, scale] = [new Set(needed()), ROUGH_CELL_PIXELS / unitOf(this.cut)];
    for (const [piece, face] of this.faces) {
      if (kept.has(piece) || face.scale <= scale) continue;
      const { canvas, area } = face;
      const rough = painted(area, scale, (context) => {
        context.imageSmoothingQuality = 'low';
        context.drawImage(canvas, area.x, area.y, area.width, area.height);
      });
      this.keep(piece, { ...face, ...rough, scale });
    }
  }

  private keep(piece: number, face: Face): void {
    const old = this.faces.get(piece)?.canvas;
    this.pixels += face.canvas.width * face.canvas.height - (old ? old.width * old.height : 0);
    // The browser would hold on to its pixels until it next collects garbage.
    if (old) old.width = 0;
    this.faces.set(piece, face);
  }

  private sourceFor(scale: number): CloseUp {
    const { cut, usual } = this;
    const { width } = frameOf(cut);
    if (scale * width <= MOST_BLUR * usual.width) return usual;
    if (!this.isCloseUpAsked) {
      this.isCloseUpAsked = true;
      const finest = Math.max(scale, (LARGEST_CELL_PIXELS * devicePixelRatio) / unitOf(cut));
      // With too little memory for it, the game goes on with the usual image.
      void Promise.allSettled([
        this.image.closeUp(finest * width).then((closeUp) => {
          this.closeUp = closeUp;
          this.onCloseUp();
        }),
      ]);
    }
    return this.closeUp ?? usual;
  }

  /** A dark line with a light one inside it shows against any ground, around any colour. */
  private cutFace(piece: number, scale: number, source: CloseUp): Sprite {
    const { cut } = this;
    // On a tiny piece, lines of their full width would leave nothing of its colour.
    const pixel = Math.min(devicePixelRatio / scale, 0.035 * unitOf(cut));
    const bevel = Math.max(pixel, 0.02 * unitOf(cut));
    const path = pathOf(cut, piece);
    return painted(grown(boundsOf(cut, piece), 2 * pixel), scale, (context) => {
      const line = (colour: string, breadth: number, shift = 0): void => {
        context.translate(shift, shift);
        stroke(context, path, colour, breadth);
        context.translate(-shift, -shift);
      };
      context.fill(path);
      context.globalCompositeOperation = 'source-atop';
      context.imageSmoothingQuality = source === this.usual ? 'medium' : 'low';
      source.paint(context, frameOf(cut));
      line('rgb(0 0 0 / 28%)', 1.6 * bevel, -bevel / 2);
      line('rgb(255 255 255 / 26%)', 1.6 * bevel, bevel / 2);
      line('rgb(255 255 255 / 30%)', 2.2 * pixel);
      context.globalCompositeOperation = 'source-over';
      line('rgb(0 0 0 / 55%)', 0.7 * pixel);
    });
  }

  private paintRim(piece: number, kind: 'shadow' | 'glow'): Sprite {
    const unit = unitOf(this.cut);
    const area = grown(boundsOf(this.cut, piece), RIM * unit);
    return painted(area, RIM_CELL_PIXELS / unit, (context) => {
      if (kind === 'glow') {
        stroke(context, pathOf(this.cut, piece), '#06304d', 1.7 * RIM * unit);
        stroke(context, pathOf(this.cut, piece), MARKS.cursor, 1.3 * RIM * unit);
        return;
      }
      // The piece itself is drawn off the canvas, and only its shadow falls on it.
      const away = context.canvas.width;
      const shadowBlur = SHADOW_BLUR * RIM_CELL_PIXELS;
      Object.assign(context, { shadowColor: 'rgb(0 0 0 / 55%)', shadowBlur, shadowOffsetX: away });
      context.fill(pathOf(this.cut, piece, { x: (-away * unit) / RIM_CELL_PIXELS, y: 0 }));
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
