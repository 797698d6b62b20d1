import { between, type Direction, type Point } from '../../../base/geometry';
import { resumeRandom, seedRandom } from '../../../base/random';
import { cellOf, cellSize, type Cut, neighbourOf, piecesOf, TAB_HEIGHT, unitOf } from './cut';

export type SideKind = 'straight' | 'tab' | 'socket';

export interface Shape {
  /** Clockwise, around the piece in its place. */
  readonly outline: readonly Point[];
  readonly sides: Readonly<Record<Direction, SideKind>>;
}

/** From a cell's corner, rightward or downward. `bulge` is 1 if its tab points down or right. */
interface Edge {
  readonly points: () => readonly Point[];
  readonly bulge: number;
}

const STEPS_PER_CURVE = 8;

const DRAWS_PER_TAB = 9;

const known = new WeakMap<Cut, (() => Shape)[]>();

export function shapeOf(cut: Cut, piece: number): Shape {
  const shapes = known.get(cut) ?? cutShapes(cut);
  known.set(cut, shapes);
  const shape = shapes[piece];
  if (!shape) throw new RangeError(`There is no piece ${piece}.`);
  return shape();
}

/** The outlines of a thousand pieces take too long to work out in one frame. */
function onDemand<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Two neighbours share the very points of their edge, so they leave no gap. */
function cutShapes(cut: Cut): (() => Shape)[] {
  const random = resumeRandom(seedRandom(cut.seed));
  const { width, height } = cellSize(cut);
  const cornerOf = (piece: number, right: number, down: number): Point => {
    const { x, y } = cellOf(cut, piece);
    return { x: (x + right) * width, y: (y + down) * height };
  };
  const inner = (piece: number, side: 'right' | 'down'): Edge | undefined => {
    if (neighbourOf(cut, piece, side) === undefined) return undefined;
    const from = side === 'right' ? cornerOf(piece, 1, 0) : cornerOf(piece, 0, 1);
    const bulge = random.integer(0, 1) * 2 - 1;
    const draws = Array.from({ length: DRAWS_PER_TAB }, () => random.fraction());
    const points = onDemand(() =>
      tabLine(side === 'right' ? height : width, unitOf(cut), draws).map(({ x, y }) =>
        side === 'right'
          ? { x: from.x + bulge * y, y: from.y + x }
          : { x: from.x + x, y: from.y + bulge * y },
      ),
    );
    return { points, bulge };
  };
  const edges = piecesOf(cut).map((piece) => ({
    right: inner(piece, 'right'),
    down: inner(piece, 'down'),
  }));
  const kind = (edge: Edge | undefined, outward: number): SideKind =>
    edge ? (edge.bulge === outward ? 'tab' : 'socket') : 'straight';

  return edges.map(({ right, down }, piece) => {
    const up = edges[neighbourOf(cut, piece, 'up') ?? -1]?.down;
    const left = edges[neighbourOf(cut, piece, 'left') ?? -1]?.right;
    return onDemand(() => ({
      outline: [
        ...[cornerOf(piece, 0, 0), ...(up?.points() ?? [])],
        ...[cornerOf(piece, 1, 0), ...(right?.points() ?? [])],
        ...[cornerOf(piece, 1, 1), ...(down?.points().toReversed() ?? [])],
        ...[cornerOf(piece, 0, 1), ...(left?.points().toReversed() ?? [])],
      ],
      sides: { up: kind(up, -1), right: kind(right, 1), down: kind(down, 1), left: kind(left, -1) },
    }));
  });
}

/** The points between the ends of an edge along x, with a round head on a neck that rises in y. */
function tabLine(length: number, unit: number, draws: number[]): Point[] {
  const some = (least: number, most: number): number =>
    unit * (least + (draws.shift() ?? 0) * (most - least));
  const middle = length / 2 + some(-0.06, 0.06);
  const [neck, radius, top] = [some(0.06, 0.08), some(0.115, 0.14), some(0.22, TAB_HEIGHT - 0.005)];
  const crown = { x: middle + some(-0.025, 0.025), y: top };

  const half = (end: number, side: number): Point[] => {
    const throat = { x: middle + side * neck, y: 0.045 * unit };
    const cheek = { x: crown.x + side * radius, y: top - 0.1 * unit };
    const above = ({ x, y }: Point, by: number): Point => ({ x, y: y + by * unit });
    const shoulder = { x: end - side * 0.2 * unit, y: some(-0.02, 0.03) };
    return [
      ...curve({ x: end, y: 0 }, shoulder, { x: throat.x, y: some(-0.09, -0.05) }, throat),
      ...curve(throat, above(throat, 0.035), above(cheek, -0.05), cheek),
      ...curve(cheek, above(cheek, 0.058), { x: crown.x + side * 0.55 * radius, y: top }, crown),
    ];
  };
  return [...half(0, -1), ...half(length, 1).toReversed().slice(1)];
}

function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  return Array.from({ length: STEPS_PER_CURVE }, (_, step) => {
    const mix = (from: Point, to: Point): Point => between(from, to, (step + 1) / STEPS_PER_CURVE);
    return mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
  });
}

export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  const crossings = outline.filter((to, index) => {
    const from = outline.at(index - 1) ?? to;
    if (from.y > y === to.y > y) return false;
    const [upper, lower] = from.y < to.y ? [from, to] : [to, from];
    return x < between(upper, lower, (y - upper.y) / (lower.y - upper.y)).x;
  });
  return crossings.length % 2 === 1;
}
