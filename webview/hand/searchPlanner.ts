import { clamp, distance, type Point, type Size } from '../base/geometry';
import { type Change, Changes } from './flow/changes';
import type { Frame } from './flow/pose';
import type { Region } from './region';

/** Fewer changed cells are a blink, or noise. */
const FEWEST_CHANGES = 4;
/** Changes within this time say best where a moving hand is now. */
const FRESH_MS = 150;
/** What a changed cell weighs for each level by which it has become redder. */
const WEIGHT_OF_SKIN = 0.2;
const VIEW_PER_SPREAD = 4;
/** A face that never keeps still must not keep the model busy: some searches at once, then few. */
const BURST = 8;
const RATION_MS = 700;
/** With nothing moving, the frame is searched this often, for a hand that was missed. */
const SWEEP_MS = 2000;
/** A hand that one sweep misses is often found at another size or tilt. */
const SWEEPS = [
  { zoom: 1, angle: 0 },
  { zoom: 0.7, angle: 0 },
  { zoom: 1, angle: 0.5 },
  { zoom: 0.7, angle: -0.5 },
];

/** The side of the smallest region that is searched. A closer view would cut a near hand off. */
export const closestView = ({ width, height }: Size): number => 0.65 * Math.min(width, height);

export class SearchPlanner {
  private readonly changes = new Changes();
  private searchedAt = -Infinity;
  private allowance = BURST;
  private sweeps = 0;

  see(frame: Frame): void {
    this.changes.see(frame);
  }

  /** The region to search in this frame, if any. Only changes that `matter` call for a search. */
  next(
    { pyramid, capturedAt: now }: Frame,
    hasHand: boolean,
    matter: (change: Point) => boolean,
  ): Region | undefined {
    const [size] = pyramid;
    const waitedMs = now - this.searchedAt;
    const allowance = Math.min(BURST, this.allowance + waitedMs / RATION_MS);
    if (allowance < 1) return undefined;
    const changes = [Math.max(this.searchedAt, now - FRESH_MS), this.searchedAt]
      .map((time) => this.changes.since(time).filter(matter))
      .find(({ length }) => length >= FEWEST_CHANGES);
    const isFirstLook = !hasHand && this.sweeps < SWEEPS.length;
    if (!changes && !isFirstLook && waitedMs < SWEEP_MS) return undefined;
    this.allowance = allowance - 1;
    this.searchedAt = now;
    return changes ? around(changes, size) : this.sweep(size);
  }

  /** A hand has been found or lost, so more searches are worth their time. */
  renew(): void {
    this.allowance = BURST;
  }

  private sweep({ width, height }: Size): Region {
    const { zoom = 1, angle = 0 } = SWEEPS[this.sweeps++ % SWEEPS.length] ?? {};
    return { centre: { x: width / 2, y: height / 2 }, side: zoom * Math.max(width, height), angle };
  }
}

/** The closer the view, the larger a far hand is to the model. */
function around(changes: readonly Change[], { width, height }: Size): Region {
  const weight = ({ reddening }: Change): number => 1 + Math.max(0, reddening) * WEIGHT_OF_SKIN;
  const total = changes.reduce((sum, change) => sum + weight(change), 0);
  const mean = (of: (point: Point) => number): number =>
    changes.reduce((sum, change) => sum + of(change) * weight(change), 0) / total;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const spread = Math.sqrt(mean((point) => distance(point, middle) ** 2));
  const side = clamp(
    VIEW_PER_SPREAD * spread,
    closestView({ width, height }),
    Math.max(width, height),
  );
  const within = (at: number, length: number): number =>
    side >= length ? length / 2 : clamp(at, side / 2, length - side / 2);
  return { centre: { x: within(middle.x, width), y: within(middle.y, height) }, side, angle: 0 };
}
