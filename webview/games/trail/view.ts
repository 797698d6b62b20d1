import { BoardCanvas } from '../../base/canvas';
import type { ViewProps, View } from '../../ui/view';
import { distance, type Point } from '../../base/geometry';
import { drawPop } from '../../ui/snakeArt';
import type { Theme } from '../../ui/theme';
import { drawBody, drawCrossingMark, drawDoughnut, drawHead, drawRejoinMark, ICING } from './art';
import { FIELD, FOOD_RADIUS, HEAD_RADIUS, ontoField } from './rules/field';
import { bodyLine, extend, SPACING } from './rules/path';
import { isPlaced, lengthOf, REJOIN_RADIUS, type Snake } from './rules';

const GRID_STEP = 80;
const HUNGRY_WITHIN = 170;
const APPEAR_MS = 180;
export const MARK_RADIUS = 56;
const MARK_MS = 350;

export class TrailView implements View<Snake> {
  private readonly canvas: BoardCanvas;

  constructor(board: HTMLElement) {
    this.canvas = new BoardCanvas(board);
  }

  draw(snake: Snake, props: ViewProps): boolean {
    const { context } = this.canvas.begin(FIELD);
    if (!props.overVideo) drawGround(context, props.theme);
    drawFood(context, snake, props);
    drawSnake(context, snake, props);
    if (props.rejoining || (snake.adrift && props.phase === 'playing')) {
      drawRejoinMark(context, { ...snake.head, radius: REJOIN_RADIUS }, props.pointer);
    }
    if (!snake.crossing) return false;
    const closingIn = props.reducedMotion ? 0 : 1 - easeOut(props.overMs / MARK_MS);
    drawCrossingMark(context, snake.crossing, MARK_RADIUS * (1 + 2 * closingIn));
    return closingIn > 0;
  }
}

function drawGround(context: CanvasRenderingContext2D, theme: Theme): void {
  context.fillStyle = theme.background;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  if (theme.highContrast) return;
  context.fillStyle = theme.foreground;
  context.globalAlpha = 0.04;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  context.globalAlpha = 0.16;
  for (let y = GRID_STEP / 2; y < FIELD.height; y += GRID_STEP) {
    for (let x = GRID_STEP / 2; x < FIELD.width; x += GRID_STEP) {
      context.fillRect(x - 1.5, y - 1.5, 3, 3);
    }
  }
  context.globalAlpha = 1;
}

function drawFood(
  context: CanvasRenderingContext2D,
  { food, meal }: Snake,
  props: ViewProps,
): void {
  const animated = meal && props.phase === 'playing' && !props.reducedMotion;
  if (food) drawDoughnut(context, food, animated ? easeOut(meal.ageMs / APPEAR_MS) : 1);
  if (animated) drawPop(context, { ...meal, radius: FOOD_RADIUS }, ICING);
}

function drawSnake(context: CanvasRenderingContext2D, snake: Snake, props: ViewProps): void {
  const head = shownHead(snake, props);
  const length = lengthOf(snake);
  const line = isPlaced(snake)
    ? bodyLine(extend(snake.path, head, length), head, length)
    : restingLine(head, length);
  drawBody(context, line);

  // The nearest points would make the head twitch with every tremor.
  const neck = line.find((point) => distance(point, head) >= HEAD_RADIUS);
  const angle = snake.glide?.heading ?? (neck ? Math.atan2(head.y - neck.y, head.x - neck.x) : 0);
  const at = snake.crossing ? 'shut' : (snake.food ?? head);
  const hungry = at !== 'shut' && distance(at, head) < HUNGRY_WITHIN;
  drawHead(context, { ...head, angle }, { at, hungry });
}

/** The rules go by where the finger was measured. The head is drawn where it is expected by now. */
function shownHead(snake: Snake, { phase, input, pointer }: ViewProps): Point {
  const led = phase === 'playing' && input === 'hand' && !snake.adrift;
  return led && pointer ? ontoField(pointer) : snake.head;
}

/** A body to show on the ready screen, before there is a path. */
function restingLine({ x, y }: Point, length: number): Point[] {
  return Array.from({ length: length / SPACING + 1 }, (_, index) => ({
    x: x - index * SPACING,
    y,
  }));
}

function easeOut(progress: number): number {
  return 1 - (1 - Math.min(1, progress)) ** 3;
}
