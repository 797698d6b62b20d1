import { between, clamp, distance, type Point } from '../../shell/geometry';
import { CHANNELS, type Layer } from './pyramid';

/** A part of the hand: all that lies within `radius` of some bones. */
export interface Shape {
  readonly bones: readonly (readonly [Point, Point])[];
  readonly radius: number;
}

/** About as many pixels are compared for a hand near the camera as for one far from it. */
const MOST_PIXELS_SCANNED = 900;
/** A pixel that differs by more shows something else now, and says no more than that. */
const OUTLIER = 40;
const REFINEMENTS = 4;
/** Keeps a patch with no texture in some direction from sliding that way. */
const STIFFNESS = 30;

function distanceToBone(point: Point, [from, to]: readonly [Point, Point]): number {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const lengthSquared = (to.x - from.x) ** 2 + (to.y - from.y) ** 2;
  return distance(point, between(from, to, clamp(along / (lengthSquared || 1), 0, 1)));
}

/** The pixels of a shape in one picture, to be found again in the next. */
export class Patch {
  private readonly pixels: Point[] = [];

  /** The layer is `shrink` times smaller than the picture that the shape is measured in. */
  constructor(
    private readonly layer: Layer,
    { bones, radius }: Shape,
    shrink: number,
  ) {
    const reach = radius + shrink / 2;
    const range = (axis: 'x' | 'y', size: number): [number, number] => {
      const ends = bones.flat().map((end) => end[axis]);
      return [
        Math.max(1, Math.floor((Math.min(...ends) - reach) / shrink)),
        Math.min(size - 2, Math.ceil((Math.max(...ends) + reach) / shrink)),
      ];
    };
    const [left, right] = range('x', layer.width);
    const [top, bottom] = range('y', layer.height);
    const area = Math.abs((right - left) * (bottom - top));
    const stride = Math.max(1, Math.round(Math.sqrt(area / MOST_PIXELS_SCANNED)));
    for (let y = top; y <= bottom; y += stride) {
      for (let x = left; x <= right; x += stride) {
        const centre = { x: (x + 0.5) * shrink, y: (y + 0.5) * shrink };
        if (bones.some((bone) => distanceToBone(centre, bone) <= reach)) this.pixels.push({ x, y });
      }
    }
  }

  /** From 0, where the patch moved by whole pixels matches `next` exactly, to 1. */
  mismatch(next: Layer, dx: number, dy: number): number {
    const { width, height, values } = this.layer;
    const moved = next.values;
    const offset = (dy * width + dx) * CHANNELS;
    let sum = 0;
    for (const { x, y } of this.pixels) {
      if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) {
        sum += OUTLIER / 2;
        continue;
      }
      const at = (y * width + x) * CHANNELS;
      const brightness = Math.abs((moved[at + offset] ?? 0) - (values[at] ?? 0));
      const redness = Math.abs((moved[at + offset + 1] ?? 0) - (values[at + 1] ?? 0));
      sum += Math.min(OUTLIER, brightness + redness);
    }
    return this.pixels.length > 0 ? sum / this.pixels.length / OUTLIER : 1;
  }

  /** The best move by whole pixels near `guess`. Each pixel away from it costs `pull`. */
  search(next: Layer, guess: Point, range: number, pull: number): Point {
    let best = guess;
    let lowest = Infinity;
    for (let y = Math.round(guess.y) - range; y <= Math.round(guess.y) + range; y++) {
      for (let x = Math.round(guess.x) - range; x <= Math.round(guess.x) + range; x++) {
        const cost = this.mismatch(next, x, y) + pull * Math.hypot(x - guess.x, y - guess.y);
        if (cost < lowest) [best, lowest] = [{ x, y }, cost];
      }
    }
    return best;
  }

  /** Lucas-Kanade steps, which take a move from whole pixels to small fractions of one. */
  refine(next: Layer, start: Point): Point {
    let move = start;
    for (let round = 0; round < REFINEMENTS; round++) {
      const step = this.correction(next, move);
      move = { x: move.x + clamp(step.x, -0.5, 0.5), y: move.y + clamp(step.y, -0.5, 0.5) };
    }
    return move;
  }

  private correction(next: Layer, move: Point): Point {
    const { width, height, values } = this.layer;
    const moved = next.values;
    const row = width * CHANNELS;
    const dx = Math.floor(move.x);
    const dy = Math.floor(move.y);
    const across = move.x - dx;
    const down = move.y - dy;
    const blend = (at: number): number =>
      (moved[at] ?? 0) * (1 - across) + (moved[at + CHANNELS] ?? 0) * across;
    let [xx, xy, yy, towardX, towardY] = [STIFFNESS, 0, STIFFNESS, 0, 0];
    for (const { x, y } of this.pixels) {
      if (x + dx < 0 || x + dx >= width - 1 || y + dy < 0 || y + dy >= height - 1) continue;
      const first = y * row + x * CHANNELS;
      for (let at = first; at < first + CHANNELS; at++) {
        const target = at + dy * row + dx * CHANNELS;
        const error = (values[at] ?? 0) - (blend(target) * (1 - down) + blend(target + row) * down);
        const weight = Math.max(0, 1 - (error / OUTLIER) ** 2) ** 2;
        const slopeX = ((values[at + CHANNELS] ?? 0) - (values[at - CHANNELS] ?? 0)) / 2;
        const slopeY = ((values[at + row] ?? 0) - (values[at - row] ?? 0)) / 2;
        xx += weight * slopeX * slopeX;
        xy += weight * slopeX * slopeY;
        yy += weight * slopeY * slopeY;
        towardX += weight * slopeX * error;
        towardY += weight * slopeY * error;
      }
    }
    const determinant = xx * yy - xy * xy;
    return {
      x: (yy * towardX - xy * towardY) / determinant,
      y: (xx * towardY - xy * towardX) / determinant,
    };
  }
}
