import { areaAround, BoardCanvas, fillCircle } from '../../base/canvas';
import type { ViewProps, View } from '../../ui/view';
import { type Point, STEP } from '../../base/geometry';
import { centreOf } from '../../base/grid';
import { drawCross, drawEyes, drawPop, type Meal, POP_MS } from '../../ui/snakeArt';
import { nextDirection } from './rules';
import { spineOf, visibleShifts } from './spine';
import type { Snake } from './rules/state';

export interface Colours {
  readonly body: string;
  readonly head: string;
  readonly food: string;
}

const INK = '#10131a';
/** The radius of the head, in cells: a little more than its own, so that small eyes still show. */
const HEAD = 0.56;
/** In cells: how far from the spine or from a meal anything is drawn. */
const OVERHANG = 2;

export function createSnakeView(board: HTMLElement, colours: Colours): View<Snake> {
  // The ground and the food seldom change, so they have a canvas of their own.
  const ground = new BoardCanvas(board);
  const pieces = new BoardCanvas(board);
  let groundDrawn = '';

  return {
    draw(snake, props) {
      const extent = { width: snake.size, height: snake.size };
      const still = props.reducedMotion || snake.outcome !== undefined;
      const spine = spineOf(snake, still ? 1 : snake.sinceStepMs / snake.stepMs);
      const shifts = snake.wraps ? visibleShifts(spine, snake.size) : [{ x: 0, y: 0 }];
      const lines = shifts.map((shift) =>
        spine.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y })),
      );
      const meals = still ? [] : freshMeals(snake);
      const { context, pixel } = pieces.begin(
        extent,
        areaAround([...lines.flat(), ...meals], OVERHANG),
      );

      const outline = props.theme.highContrast && props.theme.dark ? '#ffffff' : INK;
      const paint = { ...colours, outline, edge: Math.max(pixel, 0.06) };
      const food = snake.food === undefined ? undefined : centreOf(snake.size, snake.food);
      const groundNow = JSON.stringify([pixel, snake.wraps, props.theme, props.overVideo, food]);
      if (groundNow !== groundDrawn) {
        const below = ground.begin(extent).context;
        drawGround(below, snake, props, pixel);
        if (food) drawFood(below, food, paint);
      }
      groundDrawn = groundNow;

      for (const line of lines) {
        drawSnake(context, line, paint);
        drawFace(context, snake, line[0] ?? spine[0], food);
      }
      for (const meal of meals) drawPop(context, meal, colours.food);
      return false;
    },
  };
}

type Paint = Colours & { readonly outline: string; readonly edge: number };

function drawGround(
  context: CanvasRenderingContext2D,
  { size, wraps }: Snake,
  { theme, overVideo }: ViewProps,
  pixel: number,
): void {
  const snap = (cells: number): number => Math.round(cells / pixel) * pixel;
  context.fillStyle = context.strokeStyle = theme.foreground;
  context.globalAlpha = 0.045;
  for (let y = 0; y < size && !overVideo; y++) {
    for (let x = y % 2; x < size; x += 2) {
      context.fillRect(snap(x), snap(y), snap(x + 1) - snap(x), snap(y + 1) - snap(y));
    }
  }
  // A solid line is a wall, and a dashed one lets the snake through.
  context.globalAlpha = theme.highContrast ? 1 : 0.45;
  context.lineWidth = 4 * devicePixelRatio * pixel;
  if (wraps) context.setLineDash([0.5, 0.5]);
  context.roundRect(0, 0, size, size, 6 * devicePixelRatio * pixel);
  context.stroke();
  context.globalAlpha = 1;
}

function freshMeals({ lastMeal, size, stepMs, sinceStepMs }: Snake): Meal[] {
  if (!lastMeal) return [];
  const ageMs = lastMeal.stepsAgo * stepMs + sinceStepMs;
  return ageMs < POP_MS ? [{ ...centreOf(size, lastMeal.cell), radius: 0.6, ageMs }] : [];
}

function drawFood(context: CanvasRenderingContext2D, { x, y }: Point, paint: Paint): void {
  fillCircle(context, x, y + 0.04, 0.46 + paint.edge, paint.outline);
  fillCircle(context, x, y + 0.04, 0.46, paint.food);
  fillCircle(context, x - 0.16, y - 0.1, 0.11, '#ffffffb0');
  context.beginPath();
  context.ellipse(x + 0.17, y - 0.46, 0.22, 0.11, -0.6, 0, 2 * Math.PI);
  context.fillStyle = '#3fae49';
  context.fill();
}

function drawSnake(context: CanvasRenderingContext2D, line: readonly Point[], paint: Paint): void {
  const [head] = line;
  if (!head) return;
  const path = new Path2D();
  for (const { x, y } of line) path.lineTo(x, y);
  context.lineCap = context.lineJoin = 'round';
  const strokes = [
    [0.78 + 2 * paint.edge, paint.outline],
    [0.78, paint.body],
    [0.24, '#ffffff30'],
  ] as const;
  for (const [width, colour] of strokes) {
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke(path);
  }
  fillCircle(context, head.x, head.y, HEAD + paint.edge, paint.outline);
  fillCircle(context, head.x, head.y, HEAD, paint.head);
}

function drawFace(
  context: CanvasRenderingContext2D,
  snake: Snake,
  head: Point,
  food: Point | undefined,
): void {
  const crashed = snake.outcome === 'lost';
  // The face turns as soon as the key is pressed, ahead of the step.
  const facing = STEP[crashed && snake.heading ? snake.heading : nextDirection(snake)];
  const angle = Math.atan2(facing.y, facing.x);
  drawEyes(context, { ...head, radius: HEAD, angle }, crashed ? 'shut' : (food ?? head));
  if (!crashed) return;
  const bump = { x: head.x + facing.x * 0.6, y: head.y + facing.y * 0.6 };
  drawCross(context, bump, 0.4, INK);
  drawCross(context, bump, 0.3, '#ff5252');
}
