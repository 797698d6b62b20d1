import { USUAL_SIDE } from '../../../src/common/images';
import { fillCircle } from '../../base/canvas';
import type { Random } from '../../base/random';

export const WIDTH = 1200;
export const HEIGHT = 900;

export type Spot = readonly [x: number, y: number, size: number];

type Paint = string | CanvasGradient;

export function hsl(hue: number, saturation: number, lightness: number, alpha = 1): string {
  return `hsl(${hue} ${saturation}% ${lightness}% / ${alpha})`;
}

export function repeat(count: number, paint: (index: number, along: number) => void): void {
  for (let index = 0; index < count; index++) paint(index, index / Math.max(1, count - 1));
}

export class Brush {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly random: Random,
  ) {
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  between(lowest: number, highest: number): number {
    return lowest + (highest - lowest) * this.random.fraction();
  }

  near(value: number, spread: number): number {
    return this.between(value - spread, value + spread);
  }

  chance(probability: number): boolean {
    return this.random.fraction() < probability;
  }

  blend(x0: number, y0: number, x1: number, y1: number, ...colours: string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(x0, y0, x1, y1), colours);
  }

  glow(x: number, y: number, radius: number, ...colours: string[]): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    this.disc(x, y, radius, withStops(gradient, colours));
  }

  disc(x: number, y: number, radius: number, paint: Paint): void {
    fillCircle(this.context, x, y, radius, paint);
  }

  box(x: number, y: number, width: number, height: number, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fillRect(x, y, width, height);
  }

  fill(outline: string, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(outline));
  }

  line(outline: string, width: number, paint: Paint): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(outline));
  }

  at(x: number, y: number, scale: number, angle: number, paint: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.context.scale(scale, scale);
    paint();
    this.context.restore();
  }

  within(outline: string, paint: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(outline));
    paint();
    this.context.restore();
  }

  reflect(waterline: number, squeeze: number): void {
    const { context } = this;
    const scale = context.canvas.height / HEIGHT;
    // A close-up has the same ripples as the usual size, and not finer ones.
    const ripple = Math.max(1, context.canvas.width / USUAL_SIDE);
    const above = context.getImageData(0, 0, context.canvas.width, waterline * scale);
    for (let depth = 0; above.height + depth < context.canvas.height; depth++) {
      const row = Math.max(0, above.height - 1 - Math.floor(depth * squeeze));
      const below = depth / ripple;
      const sway = Math.round(ripple * Math.sin(3 * Math.sqrt(below * 2)) * (1 + below / 40));
      // The unswayed row fills the ends that the swayed one leaves bare.
      for (const x of [0, sway]) {
        context.putImageData(above, x, above.height + depth - row, 0, row, above.width, 1);
      }
    }
  }
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`;
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}
