import type { Point } from '../base/geometry';

export const ZERO: Point = { x: 0, y: 0 };

export const times = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const magnitude = (a: Point): number => Math.hypot(a.x, a.y);

/** Clockwise, in a picture whose `y` runs downward. */
export function rotated({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
