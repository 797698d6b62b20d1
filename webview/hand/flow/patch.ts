import { clamp, distance, type Point } from '../../base/geometry';
import { joint, palmSize, type Landmarks } from '../landmarks';
import { CHANNELS, type Layer } from './pyramid';

export interface Shape {
  readonly bones: readonly (readonly [Point, Point])[];
  readonly radius: number;
}

/** `bones` are pairs of landmarks, and `radius` is in palm sizes. */
export function shapeOf(
  hand: Landmarks,
  bones: readonly (readonly [number, number])[],
  radius: number,
): Shape {
  return {
    bones: bones.map(([from, to]) => [joint(hand, from), joint(hand, to)]),
    radius: radius * palmSize(hand),
  };
}

export interface Match {
  readonly move: Point;
  /** What the move leaves unexplained, to compare with another move of the same patch. */
  readonly residue: number;
}

/** Pixels across a bone, so that a hand near the camera costs no more than one far from it. */
const PIXELS_ACROSS = 6;
/** A pixel that differs by more shows something else now, and says no more than that. */
const OUTLIER = 60;
export const OFF_FRAME = 0.5;
/** A patch goes this many pixels further past the end of a bone, to show where the bone ends. */
const OVERHANG = 2;
const REFINEMENTS = 4;
const LONGEST_STEP = 0.7;
/** Keeps a patch with no texture in some direction from sliding that way. */
const STIFFNESS = 30;

export class Patch {
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];

  /** The layer is `shrink` times smaller than the frame that the shape is measured in. */
  constructor(
    private readonly layer: Layer,
    { bones, radius }: Shape,
    shrink: number,
  ) {
    const reach = radius / shrink + 0.5;
    const spacing = Math.max(1, (2 * reach) / PIXELS_ACROSS);
    for (const [from, to] of bones) {
      const length = distance(from, to) / shrink;
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      for (let along = length + reach + OVERHANG / shrink; along >= 0; along -= spacing) {
        for (let across = spacing / 2 - reach; across <= reach; across += spacing) {
          const x = Math.floor(from.x / shrink + along * cos - across * sin);
          const y = Math.floor(from.y / shrink + along * sin + across * cos);
          if (x < 1 || x >= layer.width - 1 || y < 1 || y >= layer.height - 1) continue;
          this.xs.push(x);
          this.ys.push(y);
        }
      }
    }
  }

  /**
   * From 0, where the patch moved by whole pixels matches `next` exactly, to 1. Counting stops
   * at `enough`.
   */
  mismatch(next: Layer, dx: number, dy: number, enough = 1): number {
    const { xs, ys } = this;
    const { width, height, values } = this.layer;
    const moved = next.values;
    const offset = (dy * width + dx) * CHANNELS;
    const worst = xs.length * OUTLIER;
    const limit = enough * worst;
    let sum = 0;
    for (let index = 0; index < xs.length && sum <= limit; index++) {
      const x = xs[index] ?? 0;
      const y = ys[index] ?? 0;
      if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) {
        sum += OUTLIER * OFF_FRAME;
        continue;
      }
      const at = (y * width + x) * CHANNELS;
      const brightness = Math.abs((moved[at + offset] ?? 0) - (values[at] ?? 0));
      const redness = Math.abs((moved[at + offset + 1] ?? 0) - (values[at + 1] ?? 0));
      sum += Math.min(OUTLIER, brightness + redness);
    }
    return worst > 0 ? sum / worst : 1;
  }

  /** The best move by whole pixels near `guess`. Each pixel away from it costs `pull`. */
  search(next: Layer, guess: Point, range: number, pull: number): Point {
    const middle = { x: Math.round(guess.x), y: Math.round(guess.y) };
    let best = middle;
    let lowest = this.mismatch(next, middle.x, middle.y);
    for (let down = -range; down <= range; down++) {
      for (let across = -range; across <= range; across++) {
        const penalty = pull * Math.sqrt(across * across + down * down);
        const x = middle.x + across;
        const y = middle.y + down;
        const cost = penalty + this.mismatch(next, x, y, lowest - penalty);
        if (cost < lowest) [best, lowest] = [{ x, y }, cost];
      }
    }
    return best;
  }

  /** Lucas-Kanade steps, which take a move from whole pixels to small fractions of one. */
  refine(next: Layer, start: Point): Match {
    let match = { move: start, residue: 0 };
    for (let round = 0; round < REFINEMENTS; round++) {
      match = this.improve(next, match.move);
    }
    return match;
  }

  private improve(next: Layer, move: Point): Match {
    const { width, height, values } = this.layer;
    const moved = next.values;
    const row = width * CHANNELS;
    const dx = Math.floor(move.x);
    const dy = Math.floor(move.y);
    const across = move.x - dx;
    const down = move.y - dy;
    const blend = (at: number): number =>
      (moved[at] ?? 0) * (1 - across) + (moved[at + CHANNELS] ?? 0) * across;
    let [xx, xy, yy, towardX, towardY, residue] = [STIFFNESS, 0, STIFFNESS, 0, 0, 0];
    for (let index = 0; index < this.xs.length; index++) {
      const x = this.xs[index] ?? 0;
      const y = this.ys[index] ?? 0;
      if (x + dx < 0 || x + dx >= width - 1 || y + dy < 0 || y + dy >= height - 1) continue;
      const first = y * row + x * CHANNELS;
      for (let at = first; at < first + CHANNELS; at++) {
        const target = at + dy * row + dx * CHANNELS;
        const error = (values[at] ?? 0) - (blend(target) * (1 - down) + blend(target + row) * down);
        const weight = Math.max(0, 1 - (error * error) / (OUTLIER * OUTLIER));
        const slopeX = ((values[at + CHANNELS] ?? 0) - (values[at - CHANNELS] ?? 0)) / 2;
        const slopeY = ((values[at + row] ?? 0) - (values[at - row] ?? 0)) / 2;
        residue += Math.min(OUTLIER, Math.abs(error));
        xx += weight * slopeX * slopeX;
        xy += weight * slopeX * slopeY;
        yy += weight * slopeY * slopeY;
        towardX += weight * slopeX * error;
        towardY += weight * slopeY * error;
      }
    }
    const determinant = xx * yy - xy * xy;
    const step = (toward: number): number =>
      clamp(toward / determinant, -LONGEST_STEP, LONGEST_STEP);
    const x = move.x + step(yy * towardX - xy * towardY);
    const y = move.y + step(xx * towardY - xy * towardX);
    return { move: { x, y }, residue };
  }
}
