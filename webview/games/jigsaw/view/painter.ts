import { type Area, overlap } from '../../../base/area';
import { stroke } from '../../../base/canvas';
import { plus, type Point } from '../../../base/geometry';
import type { Theme } from '../../../ui/theme';
import { boundsOf, frameOf, homeOf, unitOf } from '../rules/cut';
import { type Group, IN_PLACE, isPlaced } from '../rules/state';
import { pathOf, type Sprite, type Sprites } from './sprites';

const FALL = { lying: 0.035, lifted: 0.11 };
const MARKS = { cursor: '#4fc3ff', hint: '#ffd23e' };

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

  group({ pieces, offset }: Omit<Group, 'layer'>, height: keyof typeof FALL): void {
    const { context, sprites, theme } = this;
    if (theme.highContrast) {
      // The table has the theme's colour, which the image may have too. The faces cover the inner half.
      for (const piece of pieces)
        stroke(context, pathOf(sprites.cut, piece, offset), theme.foreground, 3 * this.pixel);
    } else if (height === 'lifted' || !isPlaced({ offset })) {
      const fall = FALL[height] * unitOf(sprites.cut);
      const below = plus(offset, { x: fall / 2, y: fall });
      for (const piece of pieces) this.sprite(sprites.shadow(piece), below);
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

  private line(path: Path2D, colour: string, isDashed: boolean): void {
    const { context, pixel } = this;
    context.lineJoin = 'round';
    context.setLineDash(isDashed ? [5 * pixel, 4 * pixel] : []);
    Object.assign(context, { strokeStyle: '#000', lineWidth: 4.5 * pixel }).stroke(path);
    Object.assign(context, { strokeStyle: colour, lineWidth: 2.5 * pixel }).stroke(path);
  }

  private sprite(sprite: Sprite | undefined, offset: Point): void {
    if (!sprite) return;
    const area = { ...sprite.area, ...plus(sprite.area, offset) };
    if (overlap(area, this.shown))
      this.context.drawImage(sprite.canvas, area.x, area.y, area.width, area.height);
  }
}

export function piecesWithin({ cut }: Sprites, groups: readonly Group[], area: Area): number[] {
  return groups.flatMap(({ pieces, offset }) =>
    pieces.filter((piece) => {
      const bounds = boundsOf(cut, piece);
      return overlap({ ...bounds, ...plus(bounds, offset) }, area);
    }),
  );
}
