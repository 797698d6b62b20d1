import { at } from '../board';

/** Calls `visit` with each position that is one move away. Every move can be taken back. */
export type Expand = (position: number, visit: (next: number) => void) => void;

class Wave {
  meeting: number | undefined;
  private readonly cameFrom = new Map<number, number>();

  constructor(
    public front: readonly number[],
    private readonly expand: Expand,
  ) {
    for (const source of front) this.cameFrom.set(source, source);
  }

  /**
   * Stops early once it touches `other`. False, with the front left as it was, when there is
   * nothing further to reach.
   */
  spread(other?: Wave): boolean {
    const reached: number[] = [];
    let from = 0;
    const visit = (next: number): void => {
      if (this.cameFrom.has(next)) return;
      this.cameFrom.set(next, from);
      reached.push(next);
      if (other?.has(next)) this.meeting ??= next;
    };
    for (from of this.front) {
      this.expand(from, visit);
      if (this.meeting !== undefined) break;
    }
    if (reached.length > 0) this.front = reached;
    return reached.length > 0;
  }

  has(position: number): boolean {
    return this.cameFrom.has(position);
  }

  wayBack(position: number): number[] {
    const before = this.cameFrom.get(position) ?? position;
    return before === position ? [position] : [position, ...this.wayBack(before)];
  }
}

/**
 * The positions on a shortest way from `start` to any of `goals`, ends included, or none if there
 * is no way. Searching from both ends visits thousands of positions where a search from one visits
 * hundreds of thousands.
 */
export function shortestWay(start: number, goals: readonly number[], expand: Expand): number[] {
  const forward = new Wave([start], expand);
  const backward = new Wave(goals, expand);
  if (backward.has(start)) return [start];
  for (;;) {
    const [smaller, larger] =
      forward.front.length <= backward.front.length ? [forward, backward] : [backward, forward];
    if (!smaller.spread(larger)) return [];
    const { meeting } = smaller;
    if (meeting !== undefined) {
      return [...forward.wayBack(meeting).reverse(), ...backward.wayBack(meeting).slice(1)];
    }
  }
}

/**
 * Counts the moves from any position to `goals`, or gives Infinity for more than `limit`. The first
 * `radius` moves around the goals are searched once, for all the positions that are asked about.
 */
export function distancesTo(
  goals: readonly number[],
  expand: Expand,
  radius: number,
): (start: number, limit: number) => number {
  const backward = new Wave(goals, expand);
  for (let made = 0; made < radius && backward.spread();) made++;
  return (start, limit) => {
    if (backward.has(start)) return backward.wayBack(start).length - 1;
    const forward = new Wave([start], expand);
    for (let moves = radius + 1; moves <= limit && forward.spread(backward); moves++) {
      if (forward.meeting !== undefined) return moves;
    }
    return Infinity;
  };
}

/** The positions that are `moves` away from `goals`, or the farthest ones if none is that far. */
export function farthest(
  goals: readonly number[],
  expand: Expand,
  moves: number,
): readonly number[] {
  const wave = new Wave(goals, expand);
  for (let made = 0; made < moves && wave.spread();) made++;
  return wave.front;
}

/** Each position of a way but the last, with the one that follows it. */
export function stepsOf(way: readonly number[]): [number, number][] {
  return way.slice(1).map((next, index) => [at(way, index), next]);
}
