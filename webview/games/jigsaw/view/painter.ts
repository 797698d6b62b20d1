import { type Area, grown, overlap } from '../../../base/area';
import { stroke } from '../../../base/canvas';
import { minus, plus, type Point } from '../../../base/geometry';
import type { Theme } from '../../../ui/theme';
import { boundsOf, type Cut, frameOf, homeOf, unitOf } from '../rules/cut';
import { type Group, IN_PLACE, isPlaced } from '../rules/state';
import { MARKS, pathOf, RIM, type Sprite, type Sprites } from './sprites';

const FALL = { lying: 0.035, lifted: 0.11 };
/** Smaller pieces may be selected by the hundred, and get a glow, which is quicker to draw than a line. */
const LARGEST_GLOWING_PIXELS = 28;
/** How far a shadow or a mark reaches beyond its piece, as a share of a cell. */
export const REACH = RIM + FALL.lifted;

export function feltOf({ dark, highContrast, background }: Theme): string {
  if (highContrast) return background;
  return dark ? '#28474a' : '#a9c4bd';
}

/** Draws the things on the table, in the table's own units. `pixel` is a CSS pixel in those. */
export class Painter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly sprites: Sprites,
    private readonly shown: Area,
    private readonly pixel: number,
    private readonly theme: Theme,
  ) {}

  frame(): void {
    const { context } = this;
    const { dark, highContrast, foreground } = this.theme;
    const { width, height } = frameOf(this.sprites.cut);
    context.fillStyle = highContrast ? 'transparent' : `rgb(0 20 20 / ${dark ? 35 : 14}%)`;
    context.fillRect(0, 0, width, height);
    context.strokeStyle = highContrast ? foreground : dark ? '#7fa6a3' : '#4a6b66';
    context.lineWidth = 1.5 * this.pixel;
    context.strokeRect(0, 0, width, height);
  }

  group(group: Group, height: keyof typeof FALL, isSelected: boolean): void {
    const { context, sprites, theme } = this;
    const { offset } = group;
    const pieces = piecesWithin(sprites.cut, group, this.shown);
    if (isSelected && unitOf(sprites.cut) / this.pixel > LARGEST_GLOWING_PIXELS) {
      for (const piece of pieces)
        this.line(pathOf(sprites.cut, piece, offset), MARKS.cursor, false, 4 * this.pixel);
    } else if (isSelected) {
      for (const piece of pieces) this.sprite(sprites.rim(piece, 'glow'), offset);
    } else if (theme.highContrast) {
      // The table has the theme's colour, which the image may have too. The faces cover the inner half.
      for (const piece of pieces)
        stroke(context, pathOf(sprites.cut, piece, offset), theme.foreground, this.outline);
    } else if (height === 'lifted' || !isPlaced(group)) {
      const fall = FALL[height] * unitOf(sprites.cut);
      const below = plus(offset, { x: fall / 2, y: fall });
      for (const piece of pieces) this.sprite(sprites.rim(piece, 'shadow'), below);
    }
    for (const piece of pieces) this.sprite(sprites.face(piece), offset);
  }

  /** Outlines a piece, with black around the colour, so that it shows on any image. */
  mark(piece: number, offset: Point, kind: keyof typeof MARKS, isDashed = false): void {
    this.line(pathOf(this.sprites.cut, piece, offset), MARKS[kind], isDashed);
  }

  hint(piece: number, offset: Point): void {
    const [way, home] = [new Path2D(), homeOf(this.sprites.cut, piece)];
    for (const { x, y } of [home, plus(home, offset)]) way.lineTo(x, y);
    this.line(way, MARKS.hint, true);
    this.mark(piece, IN_PLACE, 'hint', true);
    this.mark(piece, offset, 'hint');
  }

  /** Around a tiny piece a full one would hide its colour. */
  private get outline(): number {
    return Math.min(3 * this.pixel, 0.15 * unitOf(this.sprites.cut));
  }

  private line(path: Path2D, colour: string, isDashed: boolean, wider = 0): void {
    const { context, pixel } = this;
    context.lineJoin = 'round';
    context.setLineDash(isDashed ? [5 * pixel, 4 * pixel] : []);
    Object.assign(context, { strokeStyle: '#000', lineWidth: 4.5 * pixel + wider }).stroke(path);
    Object.assign(context, { strokeStyle: colour, lineWidth: 2.5 * pixel + wider }).stroke(path);
  }

  private sprite(sprite: Sprite | undefined, offset: Point): void {
    if (!sprite) return;
    const { x, y } = plus(sprite.area, offset);
    this.context.drawImage(sprite.canvas, x, y, sprite.area.width, sprite.area.height);
  }
}

/** Those of a group's pieces of which something shows in an area of the table. */
export function piecesWithin(cut: Cut, { pieces, offset }: Group, area: Area): number[] {
  const home = grown({ ...area, ...minus(area, offset) }, REACH * unitOf(cut));
  return pieces.filter((piece) => overlap(boundsOf(cut, piece), home));
}
