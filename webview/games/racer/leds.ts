import { circle, context2d, fillCircle, stroke } from '../../base/canvas';
import { element } from '../../base/dom';
import { drawCross } from '../../ui/snakeArt';
import type { Led } from './matrix';

export type Sprite = Exclude<Led, '.'> | 'boost' | 'brush' | 'ghost' | 'wreck';

/** A sprite is this many cells wide, to leave room for its glow. */
export const SPRITE_CELLS = 2.4;

const LENS_RADIUS = 0.36;
const MIDDLE = { x: 0, y: 0 };

/** The hues of the drive values: (100, 200, 0), (100, 0, 0) and (0, 0, 200). */
const HUES = { car: 90, obstacle: 0, border: 240, text: 40 };

type Painter = (context: CanvasRenderingContext2D) => void;

const PAINTERS: Readonly<Record<Sprite, Painter>> = {
  B: (context) => paintDiode(context, HUES.border, 64),
  X: (context) => paintDiode(context, HUES.obstacle, 52),
  T: (context) => paintDiode(context, HUES.text, 54),
  C: (context) => {
    paintDiode(context, HUES.car, 58);
    paintArrow(context);
  },
  boost: (context) => paintRing(context, `hsl(${HUES.car} 100% 82%)`),
  brush: (context) => {
    shadeDisc(context, SPRITE_CELLS / 3, ['#ffd23f00', '#ffd23f00', '#ffd23fa0', '#ffd23f00']);
    paintRing(context, '#ffd23f');
  },
  ghost: (context) => {
    fillCircle(context, 0, 0, LENS_RADIUS, '#8a9690');
    paintArrow(context);
  },
  wreck: (context) => {
    paintDiode(context, HUES.text, 75);
    paintRing(context, '#ffffff');
    drawCross(context, MIDDLE, 0.15, '#3a0a00');
  },
};

/** The lights at one size. Gradients are slow, so each is painted only once. */
export class LedArt {
  private readonly sprites = new Map<Sprite, HTMLCanvasElement>();

  constructor(readonly cellPixels: number) {}

  sprite(name: Sprite): HTMLCanvasElement {
    const sprite = this.sprites.get(name) ?? this.paint(PAINTERS[name]);
    this.sprites.set(name, sprite);
    return sprite;
  }

  private paint(painter: Painter): HTMLCanvasElement {
    const canvas = element('canvas');
    const pixels = Math.max(1, Math.round(SPRITE_CELLS * this.cellPixels));
    canvas.width = canvas.height = pixels;
    const context = context2d(canvas);
    const scale = pixels / SPRITE_CELLS;
    context.setTransform(scale, 0, 0, scale, pixels / 2, pixels / 2);
    painter(context);
    return canvas;
  }
}

function shadeDisc(context: CanvasRenderingContext2D, radius: number, colours: string[]): void {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  fillCircle(context, 0, 0, radius, gradient);
}

function paintDiode(context: CanvasRenderingContext2D, hue: number, lightness: number): void {
  const shade = (brighter: number, alpha = 1): string =>
    `hsl(${hue} 100% ${Math.min(98, lightness + brighter)}% / ${alpha})`;
  const glow = [0.9, 0.7, 0.36, 0.16, 0.07, 0.025, 0].map((alpha) => shade(-4, alpha));
  shadeDisc(context, SPRITE_CELLS / 2, glow);
  shadeDisc(context, LENS_RADIUS, [shade(38), shade(24), shade(9), shade(2), shade(-5)]);
  paintGlint(context, '#ffffff50');
}

function paintGlint(context: CanvasRenderingContext2D, colour: string): void {
  stroke(context, circle(MIDDLE, LENS_RADIUS * 0.8, 1.1 * Math.PI, 1.42 * Math.PI), colour, 0.035);
}

/** Tells the car from an obstacle by shape. */
function paintArrow(context: CanvasRenderingContext2D): void {
  context.fillStyle = '#173300';
  const arrow = new Path2D('M0 -.19 L.145 .14 L0 .065 L-.145 .14 Z');
  context.fill(arrow);
  stroke(context, arrow, context.fillStyle, 0.04);
}

function paintRing(context: CanvasRenderingContext2D, colour: string): void {
  stroke(context, circle(MIDDLE, LENS_RADIUS + 0.08), colour, 0.04);
}
