import { OneEuroFilter } from '1eurofilter';
import type { Point } from '../base/geometry';

const USUAL_RATE_HZ = 30;
/** The cutoff at rest, and what each thumbnail pixel a second adds to it. */
const RESTING_CUTOFF_HZ = 0.4;
const CUTOFF_PER_SPEED = 0.4;
const SPEED_CUTOFF_HZ = 8;

const createFilter = (): OneEuroFilter =>
  new OneEuroFilter(USUAL_RATE_HZ, RESTING_CUTOFF_HZ, CUTOFF_PER_SPEED, SPEED_CUTOFF_HZ);

/** The 1€ filter for a point: steady at rest, close behind in motion, and never ahead. */
export class Smoother {
  private readonly x = createFilter();
  private readonly y = createFilter();

  smooth({ x, y }: Point, atMs: number): Point {
    return { x: this.x.filter(x, atMs / 1000), y: this.y.filter(y, atMs / 1000) };
  }
}
