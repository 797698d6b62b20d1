import { clamp, distance, type Point, type Size } from '../base/geometry';
import { Changes } from './flow/changes';
import type { Frame } from './flow/pose';
import type { Region } from './region';
import { ZERO } from './vectors';

/** Fewer changed cells are a blink, or noise. */
const FEWEST_CHANGES = 4;
const VIEW_PER_SPREAD = 4;
/**
 * A face that never keeps still must not keep the model busy. Searches go on without a break for as
 * long as raising a hand takes, however many that makes, and from then on there are few.
 */
const BURST_MS = 1000;
const RATION = { everyMs: 700, chargedMs: 130 };
/** The whole frame is searched this often, for a hand that is still, or too near for a close view. */
const SWEEP_MS = 2000;
/** A hand is best found in a view this many times as wide as its own region. */
export const SEARCH_ROOM = 3;
/** Of the frame's shorter side. A closer view would cut a near hand off. */
const CLOSEST_VIEW = 0.65;

export class SearchPlanner {
  private readonly changes = new Changes();
  private searchedAt = -Infinity;
  private allowanceMs = BURST_MS;
  private sweptAt = -Infinity;
  /** The width of the last hand that was found, which tells how far away the player sits. */
  private handSide = 0;

  see(frame: Frame): void {
    this.changes.see(frame);
  }

  /** The region to search in this frame, if any. Only changes that `matter` call for a search. */
  next(
    { pyramid, capturedAt: now }: Frame,
    matter: (change: Point) => boolean,
  ): Region | undefined {
    const [size] = pyramid;
    const waitedMs = now - this.searchedAt;
    const earnedMs = (waitedMs / RATION.everyMs) * RATION.chargedMs;
    const allowanceMs =
      Math.min(BURST_MS, this.allowanceMs + earnedMs) - Math.min(waitedMs, RATION.chargedMs);
    if (allowanceMs < 0) return undefined;
    const changes = this.changes.since(this.searchedAt).filter(matter);
    const isSweep = now - this.sweptAt >= SWEEP_MS;
    if (!isSweep && changes.length < FEWEST_CHANGES) return undefined;
    this.allowanceMs = allowanceMs;
    this.searchedAt = now;
    if (!isSweep) return around(changes, SEARCH_ROOM * this.handSide, size);
    this.sweptAt = now;
    return viewAround(ZERO, Infinity, size);
  }

  sawHand({ side }: Region): void {
    this.handSide = side;
  }

  /** A hand has been found or lost, so more searches are worth their time. */
  renew(): void {
    this.allowanceMs = BURST_MS;
  }
}

/** The closer the view, the larger a far hand is to the model. */
function around(changes: readonly Point[], leastSide: number, size: Size): Region {
  const mean = (of: (point: Point) => number): number =>
    changes.reduce((sum, change) => sum + of(change), 0) / changes.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const spread = Math.sqrt(mean((point) => distance(point, middle) ** 2));
  return viewAround(middle, Math.max(leastSide, VIEW_PER_SPREAD * spread), size);
}

/** A region to search, about as wide as is wanted, which shows as much of the frame as it can. */
export function viewAround(middle: Point, wanted: number, { width, height }: Size): Region {
  const side = clamp(wanted, CLOSEST_VIEW * Math.min(width, height), Math.max(width, height));
  const within = (at: number, length: number): number =>
    side >= length ? length / 2 : clamp(at, side / 2, length - side / 2);
  return { centre: { x: within(middle.x, width), y: within(middle.y, height) }, side, angle: 0 };
}
