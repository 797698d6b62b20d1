import * as v from 'valibot';
import { between, distance, type Point, PointSchema } from '../../../base/geometry';

/** The path is sampled by distance, so a trembling hand adds next to nothing to it. */
export const SPACING = 10;

export const PathSchema = v.object({
  /** Oldest first, each exactly `SPACING` from the next. The head is nearer than that to the last. */
  points: v.array(PointSchema),
  /** How many older points are gone. Added to an index, it numbers a point for good. */
  dropped: v.number(),
});
export type Path = v.InferOutput<typeof PathSchema>;

/** Lays points up to the head, and drops those that a body of this length no longer reaches. */
export function extend(path: Path, head: Point, length: number): Path {
  let last = path.points.at(-1) ?? head;
  if (distance(last, head) < SPACING) return path;
  const points = [...path.points];
  while (distance(last, head) >= SPACING) {
    last = between(last, head, SPACING / distance(last, head));
    points.push(last);
  }
  const surplus = Math.max(0, points.length - 1 - Math.ceil(length / SPACING));
  return { points: points.slice(surplus), dropped: path.dropped + surplus };
}

export function bodyLine(path: Path, head: Point, length: number): Point[] {
  const line = [head];
  let left = length;
  let previous = head;
  for (const point of path.points.toReversed()) {
    const step = distance(previous, point);
    if (step >= left) return [...line, between(previous, point, left / step)];
    line.push(point);
    left -= step;
    previous = point;
  }
  return line;
}
