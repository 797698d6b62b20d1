import { areaAround, unionOf } from '../../base/area';
import { BoardCanvas, circle, fillCircle, stroke } from '../../base/canvas';
import type { ViewProps, View } from '../../ui/view';
import { type Point, STEP } from '../../base/geometry';
import { centreOf } from '../../base/grid';
import {
  drawCross,
  drawEyes,
  drawGhost,
  drawPop,
  type Meal,
  pathOf,
  POP_MS,
} from '../../ui/snakeArt';
import { type Colours, drawGround, type Paint, TOADSTOOL } from './ground';
import { nextDirection } from './rules';
import { spineOf, visibleShifts } from './spine';
import { applesOf, type Snake } from './rules/state';

const INK = '#10131a';
/** The radius of the head, in cells: a little more than its own, so that small eyes still show. */
const HEAD = 0.56;
const GULP = 0.35;
/** In cells: how far from the spine or from a meal anything is drawn. */
const OVERHANG = { spine: 1.2, meal: 2 };
/** The ghost moves only this often. On every frame it would cost nearly as much as the snake. */
const GHOST_MS = 65;

export function markReach({ size }: Snake): number {
  return Math.max(1.5, size / 14);
}

export function createSnakeView(board: HTMLElement, colours: Colours): View<Snake> {
  // The ground and the food seldom change, so they have a canvas of their own.
  const layer = (): BoardCanvas => new BoardCanvas(board);
  const [ground, shadow, pieces] = [layer(), layer(), layer()];

  return {
    draw(snake, props, ghost) {
      const { size, wraps, twist, blocks, toadstools } = snake;
      const { theme, phase, overVideo } = props;
      const extent = { width: size, height: size };
      const outline = theme.highContrast && theme.dark ? '#ffffff' : INK;
      const paintFor = (pixel: number): Paint => ({
        ...colours,
        outline,
        pixel,
        edge: Math.max(pixel, 0.06),
      });

      if (
        ground.isStale(size, wraps, twist, theme, overVideo, applesOf(snake), blocks, toadstools)
      ) {
        const { context, pixel } = ground.begin(extent);
        drawGround(context, snake, props, paintFor(pixel));
      }

      const sinceStepMs = GHOST_MS * Math.floor((ghost?.sinceStepMs ?? 0) / GHOST_MS);
      const faint = ghost && shapesOf({ ...ghost, sinceStepMs }, props);
      if (!faint) shadow.hide();
      else if (shadow.isStale(faint, theme)) {
        const { context } = shadow.begin(extent, areaAround(faint.flat(2), 1));
        drawGhost(context, faint.flat(), 0.7, theme);
      }

      const shapes = shapesOf(snake, props);
      const meal = isStill(snake, props) ? undefined : freshMeal(snake);
      const isMarked = phase === 'ready' || phase === 'paused';
      const facing = nextDirection(snake);
      if (!pieces.isStale(shapes, meal, phase, facing, snake.stuck, snake.food, theme))
        return false;
      const margin = Math.max(OVERHANG.spine, isMarked ? markReach(snake) : 0);
      const areas = [areaAround(shapes.flat(2), margin)];
      if (meal) areas.push(areaAround([meal], OVERHANG.meal));
      const { context, pixel } = pieces.begin(extent, unionOf(areas));
      const radius = HEAD * (1 + (meal ? GULP * Math.sin((Math.PI * meal.ageMs) / POP_MS) : 0));
      for (const lines of shapes) {
        const head = lines[0]?.[0];
        if (!head) continue;
        if (isMarked) drawHeadMark(context, snake, head, overVideo ? '#ffffff' : theme.foreground);
        drawSnake(context, lines, { ...head, radius }, paintFor(pixel));
        drawFace(context, snake, { ...head, radius });
      }
      if (meal) drawPop(context, meal, snake.lastMeal?.poisoned ? TOADSTOOL : colours.food);
      return false;
    },
  };
}

function isStill({ outcome, stuck }: Snake, { reducedMotion }: ViewProps): boolean {
  return reducedMotion || outcome !== undefined || stuck === true;
}

function shapesOf(snake: Snake, props: ViewProps): Point[][][] {
  const hasStepped = snake.vacated !== undefined || snake.lastMeal !== undefined;
  const lines = spineOf(
    snake,
    isStill(snake, props) || !hasStepped ? 1 : snake.sinceStepMs / snake.stepMs,
  );
  if (!snake.wraps) return [lines];
  return visibleShifts(lines.flat(), snake.size).map((shift) =>
    lines.map((line) => line.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }))),
  );
}

function freshMeal({ lastMeal, size, stepMs, sinceStepMs }: Snake): Meal | undefined {
  if (!lastMeal) return undefined;
  const ageMs = lastMeal.stepsAgo * stepMs + sinceStepMs;
  return ageMs < POP_MS ? { ...centreOf(size, lastMeal.cell), radius: 0.6, ageMs } : undefined;
}

function drawHeadMark(
  context: CanvasRenderingContext2D,
  snake: Snake,
  head: Point,
  colour: string,
): void {
  const reach = markReach(snake);
  const { x, y } = STEP[nextDirection(snake)];
  context.save();
  context.transform(x * reach, y * reach, -y * reach, x * reach, head.x, head.y);
  context.fillStyle = colour;
  stroke(context, circle({ x: 0, y: 0 }, 0.62), colour, 0.07);
  if (snake.heading) context.fill(new Path2D('M.7 -.22L1 0L.7 .22Z'));
  context.restore();
}

function drawSnake(
  context: CanvasRenderingContext2D,
  lines: readonly Point[][],
  head: Point & { readonly radius: number },
  paint: Paint,
): void {
  const path = pathOf(lines);
  stroke(context, path, paint.outline, 0.78 + 2 * paint.edge);
  stroke(context, path, paint.body, 0.78);
  stroke(context, path, '#ffffff30', 0.24);
  fillCircle(context, head.x, head.y, head.radius + paint.edge, paint.outline);
  fillCircle(context, head.x, head.y, head.radius, paint.head);
}

function drawFace(
  context: CanvasRenderingContext2D,
  snake: Snake,
  head: Point & { readonly radius: number },
): void {
  const crashed = snake.outcome === 'lost' || snake.stuck === true;
  const food = centreOf(snake.size, snake.food ?? snake.head);
  // The face turns as soon as the key is pressed, ahead of the step.
  const facing = STEP[snake.outcome && snake.heading ? snake.heading : nextDirection(snake)];
  const angle = Math.atan2(facing.y, facing.x);
  drawEyes(context, { ...head, angle }, crashed ? 'shut' : food);
  if (!crashed) return;
  const bump = { x: head.x + facing.x * 0.6, y: head.y + facing.y * 0.6 };
  drawCross(context, bump, 0.4, INK);
  drawCross(context, bump, 0.3, '#ff5252');
}
