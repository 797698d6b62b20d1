import { type Area, areaAround } from '../../base/area';
import { BoardCanvas } from '../../base/canvas';
import type { ViewProps, View } from '../../ui/view';
import { distance, type Point } from '../../base/geometry';
import { drawGhost, drawPop, POP_MS } from '../../ui/snakeArt';
import type { Theme } from '../../ui/theme';
import {
  drawBody,
  drawCrossingMark,
  drawDoughnut,
  drawHead,
  drawRejoinMark,
  drawWorth,
  ICING,
} from './art';
import { BODY_WIDTH, FIELD, FOOD_RADIUS, HEAD_RADIUS, ontoField } from './rules/field';
import { bodyLine, extend, SPACING } from './rules/path';
import { foodScale } from './rules/rush';
import { isPlaced, lengthOf, REJOIN_RADIUS, type Snake } from './rules';

const PARTS = ['ground', 'ghost', 'meal', 'food', 'snake', 'marks'] as const;
const GRID_STEP = 80;
const HUNGRY_WITHIN = 170;
const APPEAR_MS = 180;
export const MARK_RADIUS = 56;
const MARK_MS = 350;

const OVERHANG = { snake: 50, food: 3.2 * FOOD_RADIUS };

/** Each part has a canvas little larger than itself, which is drawn only when that part has changed. */
export class TrailView implements View<Snake> {
  private readonly layers: ReadonlyMap<string, BoardCanvas>;

  constructor(board: HTMLElement) {
    this.layers = new Map(PARTS.map((part) => [part, new BoardCanvas(board)]));
  }

  draw(snake: Snake, props: ViewProps, ghost?: Snake): boolean {
    const { theme, phase, pointer } = props;
    const { meal, food, rush, crossing } = snake;
    this.paint('ground', !props.overVideo && theme, undefined, (context) =>
      drawGround(context, theme),
    );

    const faint = ghost && bodyLine(ghost.path, ghost.head, lengthOf(ghost));
    this.paint(
      'ghost',
      faint && [faint, theme],
      faint && areaAround(faint, BODY_WIDTH),
      (context) => drawGhost(context, [faint ?? []], BODY_WIDTH, theme),
    );

    const fresh =
      meal && phase === 'playing' && !props.reducedMotion && meal.ageMs < POP_MS ? meal : undefined;
    this.paint('meal', fresh, fresh && areaAround([fresh], OVERHANG.food), (context) => {
      if (fresh) drawPop(context, { ...fresh, radius: FOOD_RADIUS }, ICING);
    });
    const scale =
      Math.round(100 * foodScale(rush) * (fresh ? easeOut(fresh.ageMs / APPEAR_MS) : 1)) / 100;
    this.paint(
      'food',
      food && [food, scale, rush?.worth],
      food && areaAround([food], OVERHANG.food),
      (context) => {
        if (food) drawDoughnut(context, food, scale);
        if (food && rush)
          drawWorth(context, { x: food.x, y: food.y - FOOD_RADIUS * scale - 26 }, rush.worth);
      },
    );

    const head = shownHead(snake, props);
    const line = lineOf(snake, head);
    this.paint(
      'snake',
      [line, food, crossing, snake.glide?.heading],
      areaAround(line, OVERHANG.snake),
      (context) => drawSnake(context, snake, head, line),
    );

    const rejoins = props.rejoining || (snake.adrift && phase === 'playing');
    const closingIn =
      props.reducedMotion || !crossing || props.overMs === 0
        ? 0
        : 1 - easeOut(props.overMs / MARK_MS);
    this.paint(
      'marks',
      (rejoins || crossing) && [snake.head, rejoins && pointer, crossing, closingIn],
      undefined,
      (context) => {
        if (rejoins) drawRejoinMark(context, { ...snake.head, radius: REJOIN_RADIUS }, pointer);
        if (crossing) drawCrossingMark(context, crossing, MARK_RADIUS * (1 + 2 * closingIn));
      },
    );
    return closingIn > 0;
  }

  /** `facts` are all that the part's look follows from. With none it is not shown. */
  private paint(
    part: (typeof PARTS)[number],
    facts: unknown,
    area: Area | undefined,
    draw: (context: CanvasRenderingContext2D) => void,
  ): void {
    const layer = this.layers.get(part);
    if (!facts) layer?.hide();
    else if (layer?.isStale(facts)) draw(layer.begin(FIELD, area).context);
  }
}

function drawGround(context: CanvasRenderingContext2D, theme: Theme): void {
  const tint = theme.dark ? '#1d1730' : '#fdf1e3';
  context.fillStyle = theme.highContrast ? theme.background : tint;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  if (theme.highContrast) return;
  context.fillStyle = theme.foreground;
  context.globalAlpha = 0.2;
  for (let y = GRID_STEP / 2; y < FIELD.height; y += GRID_STEP) {
    for (let x = GRID_STEP / 2; x < FIELD.width; x += GRID_STEP) {
      context.fillRect(x - 1.5, y - 1.5, 3, 3);
    }
  }
}

function lineOf(snake: Snake, head: Point): Point[] {
  const length = lengthOf(snake);
  return isPlaced(snake)
    ? bodyLine(extend(snake.path, head, length), head, length)
    : restingLine(head, length);
}

function drawSnake(
  context: CanvasRenderingContext2D,
  snake: Snake,
  head: Point,
  line: readonly Point[],
): void {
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

function restingLine({ x, y }: Point, length: number): Point[] {
  return Array.from({ length: length / SPACING + 1 }, (_, index) => ({
    x: x - index * SPACING,
    y,
  }));
}

function easeOut(progress: number): number {
  return 1 - (1 - Math.min(1, progress)) ** 3;
}
