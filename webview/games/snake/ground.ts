import { circle, fillCircle, stroke } from '../../base/canvas';
import type { Point } from '../../base/geometry';
import { centreOf } from '../../base/grid';
import { pathOf } from '../../ui/snakeArt';
import type { ViewProps } from '../../ui/view';
import { applesOf, type Snake } from './rules/state';

type Context = CanvasRenderingContext2D;

export interface Colours {
  readonly body: string;
  readonly head: string;
  readonly food: string;
  readonly hue: number;
}

export type Paint = Colours & {
  readonly outline: string;
  readonly edge: number;
  readonly pixel: number;
};

export const TOADSTOOL = '#b45cff';
const TWIST_HUES = { blocks: 36, portals: 268, poison: 172, rush: 212 };

export function drawGround(context: Context, snake: Snake, props: ViewProps, paint: Paint): void {
  const at = (cell: number): Point => centreOf(snake.size, cell);
  const apples = applesOf(snake).map(at);
  drawBoard(context, snake, props, paint);
  for (const cell of snake.blocks ?? []) drawBlock(context, at(cell), paint);
  for (const cell of snake.toadstools ?? []) drawToadstool(context, at(cell), paint);
  if (snake.twist === 'portals')
    drawPortals(context, apples, props.theme.dark ? '#d9b8ff' : '#6425c9');
  for (const apple of apples) drawApple(context, apple, paint);
}

function drawBoard(
  context: Context,
  { size, wraps, twist }: Snake,
  { theme, overVideo }: ViewProps,
  { pixel, ...paint }: Paint,
): void {
  const hue = twist ? TWIST_HUES[twist] : paint.hue;
  const shades = theme.dark ? ['36% 14%', '36% 17%', '45% 42%'] : ['58% 90%', '52% 85%', '40% 42%'];
  const [light = '', dark = '', wall = ''] = theme.highContrast
    ? [
        theme.background,
        `color-mix(in srgb, ${theme.foreground} 8%, ${theme.background})`,
        theme.foreground,
      ]
    : shades.map((shade) => `hsl(${hue} ${shade})`);
  const snap = (cells: number): number => Math.round(cells / pixel) * pixel;
  if (!overVideo) {
    context.fillStyle = light;
    context.fillRect(0, 0, size, size);
    context.fillStyle = dark;
    for (let y = 0; y < size; y++) {
      for (let x = y % 2; x < size; x += 2) {
        context.fillRect(snap(x), snap(y), snap(x + 1) - snap(x), snap(y + 1) - snap(y));
      }
    }
  }
  // A solid line is a wall, and a dashed one lets the snake through.
  context.strokeStyle = wall;
  context.lineWidth = 4 * devicePixelRatio * pixel;
  if (wraps) context.setLineDash([0.5, 0.5]);
  context.roundRect(0, 0, size, size, 6 * devicePixelRatio * pixel);
  context.stroke();
  context.setLineDash([]);
}

function drawApple(context: Context, { x, y }: Point, paint: Paint): void {
  fillCircle(context, x, y + 0.04, 0.46 + paint.edge, paint.outline);
  fillCircle(context, x, y + 0.04, 0.46, paint.food);
  fillCircle(context, x - 0.16, y - 0.1, 0.11, '#ffffffb0');
  context.beginPath();
  context.ellipse(x + 0.17, y - 0.46, 0.22, 0.11, -0.6, 0, 2 * Math.PI);
  context.fillStyle = '#3fae49';
  context.fill();
}

function drawBlock(context: Context, at: Point, paint: Paint): void {
  fillShape(context, at, 'M-.44 -.44H.44V.44H-.44Z', '#7d8594', paint);
  fillShape(context, at, 'M-.44 -.44H.44L.28 -.28H-.28V.28L-.44 .44Z', '#c3cad6');
}

function drawToadstool(context: Context, at: Point, paint: Paint): void {
  fillShape(context, at, 'M-.15 0H.15L.2 .46H-.2Z', '#f3ead8', paint);
  fillShape(context, at, 'M-.5 .08Q-.42 -.46 0 -.46T.5 .08Z', TOADSTOOL, paint);
  fillCircle(context, at.x - 0.18, at.y - 0.14, 0.09, '#ffffff');
  fillCircle(context, at.x + 0.16, at.y - 0.22, 0.07, '#ffffff');
}

function drawPortals(context: Context, apples: readonly Point[], colour: string): void {
  for (const apple of apples) stroke(context, circle(apple, 0.78), colour, 0.12);
  context.setLineDash([0, 0.6]);
  stroke(context, pathOf([apples]), colour, 0.12);
  context.setLineDash([]);
}

function fillShape(
  context: Context,
  { x, y }: Point,
  path: string,
  colour: string,
  edged?: Paint,
): void {
  const shape = new Path2D(path);
  context.save();
  context.translate(x, y);
  if (edged) stroke(context, shape, edged.outline, 2 * edged.edge);
  context.fillStyle = colour;
  context.fill(shape);
  context.restore();
}
