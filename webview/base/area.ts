import type { Point, Size } from './geometry';

export type Area = Point & Size;

export function unionOf(areas: readonly Area[]): Area {
  const [x, y] = [
    Math.min(...areas.map((area) => area.x)),
    Math.min(...areas.map((area) => area.y)),
  ];
  const right = Math.max(...areas.map((area) => area.x + area.width));
  const bottom = Math.max(...areas.map((area) => area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function areaAround(points: readonly Point[], margin: number): Area {
  return grown(unionOf(points.map(({ x, y }) => ({ x, y, width: 0, height: 0 }))), margin);
}

export function grown({ x, y, width, height }: Area, margin: number): Area {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function middleOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function overlap(a: Area, b: Area): Area | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
