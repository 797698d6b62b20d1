import { fillCircle, stroke } from '../base/canvas';
import type { Point } from '../base/geometry';
import type { Theme } from './theme';

export const POP_MS = 320;

export type Meal = Point & { readonly radius: number; readonly ageMs: number };

export function drawEyes(
  context: CanvasRenderingContext2D,
  head: Point & { readonly radius: number; readonly angle: number },
  lookingAt: Point | 'shut',
): void {
  const { radius, angle } = head;
  for (const side of [-1, 1]) {
    const x = head.x + Math.cos(angle + side * 0.95) * radius * 0.52;
    const y = head.y + Math.sin(angle + side * 0.95) * radius * 0.52;
    fillCircle(context, x, y, radius * 0.36, '#ffffff');
    if (lookingAt === 'shut') {
      drawCross(context, { x, y }, radius * 0.2, '#14161c');
    } else {
      const gaze = Math.atan2(lookingAt.y - y, lookingAt.x - x);
      const shift = radius * 0.13;
      const pupil = radius * 0.2;
      fillCircle(context, x + Math.cos(gaze) * shift, y + Math.sin(gaze) * shift, pupil, '#14161c');
    }
  }
}

export function drawCross(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  arm: number,
  colour: string,
): void {
  for (const rise of [-arm, arm])
    stroke(context, `M${x - arm} ${y - rise}L${x + arm} ${y + rise}`, colour, arm * 0.6);
}

export function drawPop(context: CanvasRenderingContext2D, meal: Meal, colour: string): void {
  const progress = meal.ageMs / POP_MS;
  if (progress >= 1) return;
  const spread = meal.radius * (1 + 1.8 * Math.sqrt(progress));
  for (let crumb = 0; crumb < 8; crumb++) {
    const angle = (crumb * Math.PI) / 4;
    const x = meal.x + Math.cos(angle) * spread;
    const y = meal.y + Math.sin(angle) * spread;
    fillCircle(context, x, y, meal.radius * 0.35 * (1 - progress), colour);
  }
}

/** With round caps, a line of one point shows as a dot. */
export function pathOf(lines: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    line.forEach(({ x, y }, index) => {
      if (index === 0) path.moveTo(x, y);
      path.lineTo(x + 0.001, y);
    });
  }
  return path;
}

/** One faint stroke, through which the food shows. */
export function drawGhost(
  context: CanvasRenderingContext2D,
  lines: readonly (readonly Point[])[],
  width: number,
  { foreground, highContrast }: Theme,
): void {
  context.globalAlpha = highContrast ? 0.38 : 0.26;
  stroke(context, pathOf(lines), foreground, width);
}
