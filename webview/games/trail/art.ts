import { circle, fillCircle, stroke } from '../../base/canvas';
import { between, distance, type Point } from '../../base/geometry';
import { drawEyes } from '../../ui/snakeArt';
import { BODY_WIDTH, FOOD_RADIUS, HEAD_RADIUS } from './rules/field';

type Context = CanvasRenderingContext2D;

/** Every shape has a dark edge within a light one, so that it stands out from any picture. */
const INK = '#1b0d12';
const EDGES = [
  { colour: '#ffffffb0', width: 4.5 },
  { colour: INK, width: 2.5 },
];

const GUIDE = '#4fd8ff';

export const ICING = '#ff7eb6';
const SPRINKLES = ['#ffffff', '#ffe14d', '#4fd8ff', '#7a2fd0'];

const TAPER_POINTS = 14;
const TIP_WIDTH = 0.3;

/** `line` runs from the head to the tail. */
export function drawBody(context: Context, line: readonly Point[]): void {
  const pieces = taperedPieces(line);
  const paint = (colour: string, share: number, edge = 0): void => {
    for (const { shape, width } of pieces) stroke(context, shape, colour, width * share + 2 * edge);
  };
  for (const { colour, width } of EDGES) paint(colour, 1, width);
  paint('#d4202c', 1);
  paint('#f2453d', 0.62);
  paint('#ff9484', 0.16);
}

function taperedPieces(line: readonly Point[]): { shape: Path2D; width: number }[] {
  const taper = Math.min(TAPER_POINTS, line.length - 1);
  const trunk = new Path2D();
  const pieces = [{ shape: trunk, width: BODY_WIDTH }];
  line.forEach((point, index) => {
    const from = between(line[index - 1] ?? point, point, 0.5);
    const to = between(point, line[index + 1] ?? point, 0.5);
    const toTip = line.length - 1 - index;
    const shape = toTip < taper ? new Path2D() : trunk;
    if (shape !== trunk || index === 0) shape.moveTo(from.x, from.y);
    shape.quadraticCurveTo(point.x, point.y, to.x, to.y);
    if (shape === trunk) return;
    const fullness = Math.sin((toTip / taper) * (Math.PI / 2));
    pieces.push({ shape, width: BODY_WIDTH * (TIP_WIDTH + (1 - TIP_WIDTH) * fullness) });
  });
  return pieces;
}

export function drawHead(
  context: Context,
  head: Point & { readonly angle: number },
  look: { readonly at: Point | 'shut'; readonly hungry: boolean },
): void {
  context.save();
  context.translate(head.x, head.y);
  if (look.hungry) {
    context.rotate(head.angle);
    strokeEdged(context, new Path2D('M18 0H31L38 -5M31 0L38 5'), '#ff5470', 2.5);
    context.rotate(-head.angle);
  }
  for (const { colour, width } of EDGES) fillCircle(context, 0, 0, HEAD_RADIUS + width, colour);
  const skin = context.createRadialGradient(-6, -8, 2, 0, 0, HEAD_RADIUS);
  skin.addColorStop(0, '#8cf07a');
  skin.addColorStop(1, '#22ac45');
  fillCircle(context, 0, 0, HEAD_RADIUS, skin);
  context.restore();
  drawEyes(context, { ...head, radius: HEAD_RADIUS }, look.at);
}

export function drawDoughnut(context: Context, at: Point, scale: number): void {
  const hole = 10;
  context.save();
  context.translate(at.x, at.y);
  context.scale(scale, scale);
  // Turned by its place, so that no two look quite alike.
  context.rotate(at.x + at.y);
  const dough = circle({ x: 0, y: 0 }, (FOOD_RADIUS + hole) / 2);
  strokeEdged(context, dough, '#e3a458', FOOD_RADIUS - hole);

  const icing = circle({ x: 0, y: 0 }, hole + 3);
  for (let step = 0; step <= 56; step++) {
    const angle = (step / 56) * 2 * Math.PI;
    const radius = FOOD_RADIUS - 5 + 1.8 * Math.sin(angle * 7);
    icing[step ? 'lineTo' : 'moveTo'](Math.cos(angle) * radius, Math.sin(angle) * radius);
  }
  context.fillStyle = ICING;
  context.fill(icing, 'evenodd');

  [...SPRINKLES, ...SPRINKLES, ...SPRINKLES].forEach((colour, index, all) => {
    context.rotate((2 * Math.PI) / all.length);
    const radius = index % 2 ? 19 : 24;
    const dx = 2.3 * Math.cos(index * 2.2);
    const dy = 2.3 * Math.sin(index * 2.2);
    stroke(context, `M${radius - dx} ${-dy}L${radius + dx} ${dy}`, colour, 2.6);
  });
  context.restore();
}

export function drawWorth(context: Context, { x, y }: Point, worth: number): void {
  context.font = '700 40px sans-serif';
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(context, { strokeStyle: INK, lineWidth: 8, fillStyle: '#ffe14d' });
  context.strokeText(`+${worth}`, x, y);
  context.fillText(`+${worth}`, x, y);
}

/** Sights around the place, which leave the crossing itself in view. */
export function drawCrossingMark(context: Context, at: Point, radius: number): void {
  const sights = circle(at, radius);
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      sights.moveTo(at.x + dx * radius * 0.6, at.y + dy * radius * 0.6);
      sights.lineTo(at.x + dx * radius * 0.9, at.y + dy * radius * 0.9);
    }
  }
  strokeEdged(context, sights, '#ffd60a', 5);
}

export function drawRejoinMark(
  context: Context,
  ring: Point & { readonly radius: number },
  pointer: Point | undefined,
): void {
  const dash = (2 * Math.PI * ring.radius) / 8;
  context.setLineDash([dash * 0.5, dash * 0.5]);
  strokeEdged(context, circle(ring, ring.radius), GUIDE, 6);
  const gap = pointer ? distance(pointer, ring) : 0;
  const start = ring.radius + 20;
  if (pointer && gap > start) {
    const from = between(ring, pointer, start / gap);
    context.setLineDash([0, 30]);
    strokeEdged(context, new Path2D(`M${from.x} ${from.y}L${pointer.x} ${pointer.y}`), GUIDE, 9);
  }
  context.setLineDash([]);
}

function strokeEdged(context: Context, shape: Path2D, colour: string, width: number): void {
  for (const edge of EDGES) stroke(context, shape, edge.colour, width + 2 * edge.width);
  stroke(context, shape, colour, width);
}
