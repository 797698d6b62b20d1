import { act, advance, newSnake, type Snake } from '../../../webview/games/trail/rules';
import { between, distance, type Point } from '../../../webview/base/geometry';

export const at = (x: number, y: number): Point => ({ x, y });

/** A snake that may grow this long, and whose food is out of reach. */
export const snakeOf = (length: number): Snake => ({
  ...newSnake(1),
  eaten: length / 50 - 1,
  food: at(-500, -500),
});

/** Shows the fingertip at each point in turn, one to a frame. */
export function lead(snake: Snake, points: Point[], hertz = 30): Snake {
  return points.reduce(
    (before, point) => act(advance(before, 1000 / hertz), { type: 'finger', at: point }),
    snake,
  );
}

/** Points every `step` units along a line through these corners, as a camera would catch them. */
export function along(corners: Point[], step = 10, phase = 0): Point[] {
  const points = [corners[0]!];
  let ahead = step * (1 - phase);
  corners.slice(1).forEach((to, index) => {
    const length = distance(corners[index]!, to);
    for (; ahead < length; ahead += step) points.push(between(corners[index]!, to, ahead / length));
    ahead -= length;
  });
  return [...points, corners.at(-1)!];
}

/** A curve as 200 points, for `progress` from 0 to 1. */
export const curve = (pointAt: (progress: number) => Point) =>
  Array.from({ length: 201 }, (_, index) => pointAt(index / 200));

/** Turns points about the middle of the field. */
export function turned(points: Point[], degrees: number): Point[] {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return points.map(({ x, y }) =>
    at(640 + (x - 640) * cos! - (y - 360) * sin!, 360 + (x - 640) * sin! + (y - 360) * cos!),
  );
}

/** Back and forth across the field, in rows 60 apart, for this many units. */
export function serpentine(length: number): Point[] {
  const corners = Array.from({ length: 22 }, (_, index) =>
    at((index + 1) % 4 < 2 ? 140 : 1140, 60 + 60 * Math.floor(index / 2)),
  );
  return along(corners, 20).slice(0, length / 20 + 2);
}
