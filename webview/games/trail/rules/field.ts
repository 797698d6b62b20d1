import { clamp, type Point, type Size } from '../../../base/geometry';

export const FIELD: Size = { width: 1280, height: 720 };
export const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };

export const HEAD_RADIUS = 20;
export const BODY_WIDTH = 20;
export const FOOD_RADIUS = 35;

export function ontoField({ x, y }: Point, margin = 0): Point {
  return { x: clamp(x, margin, FIELD.width - margin), y: clamp(y, margin, FIELD.height - margin) };
}
