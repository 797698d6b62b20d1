import { clamp, type Point, type Size } from '../../../base/geometry';
import type { Viewport } from '../viewport';

const EDGE_PIXELS = 28;
/** A piece that is picked up at the edge, or put down there, should not set the table moving. */
const LEAST_TRAVEL_PIXELS = 12;
const DWELL_MS = 200;
const PIXELS_PER_MS = 0.7;
const LONGEST_FRAME_MS = 50;

/** Pans the table under a pointer that drags something to an edge of the board. */
export class EdgePan {
  /** The least and the greatest that the drag has reached, in each direction. */
  private reached: { least: Point; most: Point } | undefined;
  private atEdge: { since: number; last: number } | undefined;

  constructor(private readonly viewport: Viewport) {}

  /** Call in each frame, with no pointer while nothing is dragged. True asks for another frame. */
  follow(pointer: Point | undefined, now: number): boolean {
    const push = pointer && this.pushAt(pointer);
    if (!pointer) this.reached = undefined;
    if (!push || (push.x === 0 && push.y === 0)) {
      this.atEdge = undefined;
      return false;
    }
    const { since, last } = this.atEdge ?? { since: now, last: now };
    this.atEdge = { since, last: now };
    const pixels = PIXELS_PER_MS * Math.min(LONGEST_FRAME_MS, now - last);
    if (now - since >= DWELL_MS) this.viewport.panBy({ x: push.x * pixels, y: push.y * pixels });
    return true;
  }

  private pushAt(at: Point): Point {
    const { least: low = at, most: high = at } = this.reached ?? {};
    const least = { x: Math.min(low.x, at.x), y: Math.min(low.y, at.y) };
    const most = { x: Math.max(high.x, at.x), y: Math.max(high.y, at.y) };
    this.reached = { least, most };
    const depth = (away: number, travelled: number): number =>
      travelled < LEAST_TRAVEL_PIXELS ? 0 : clamp(1 - away / EDGE_PIXELS, 0, 1);
    const along = (axis: keyof Point, side: keyof Size): number =>
      depth(at[axis], most[axis] - at[axis]) -
      depth(this.viewport.size[side] - at[axis], at[axis] - least[axis]);
    return { x: along('x', 'width'), y: along('y', 'height') };
  }
}
