import { between, minus, plus, type Point } from '../base/geometry';
import { INDEX, joint, MIDDLE, RING, WRIST, type Landmarks } from './landmarks';
import { rotated, times } from './vectors';

/** A square of the picture that a model is shown. It is turned clockwise by `angle` radians. */
export interface Region {
  readonly centre: Point;
  readonly side: number;
  readonly angle: number;
}

/** The wrist, and each finger up to its middle joint: these stay put as the fingers curl. */
const STEADY_JOINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18];

/** How the landmark model was trained to see a hand, given a box around its palm or its joints. */
const FRAMING = {
  palm: { scale: 2.6, towardFingers: 0.5 },
  joints: { scale: 2, towardFingers: 0.1 },
};

/** The angle at which a hand stands upright. */
function angleOf(wrist: Point, knuckles: Point): number {
  return Math.atan2(knuckles.x - wrist.x, wrist.y - knuckles.y);
}

function framed(box: Region, height: number, framing: typeof FRAMING.palm): Region {
  const shift = rotated({ x: 0, y: -framing.towardFingers * height }, box.angle);
  return { centre: plus(box.centre, shift), side: box.side * framing.scale, angle: box.angle };
}

export function regionOfPalm(centre: Point, side: number, wrist: Point, knuckle: Point): Region {
  return framed({ centre, side, angle: angleOf(wrist, knuckle) }, side, FRAMING.palm);
}

export function regionOfHand(hand: Landmarks): Region {
  const outer = between(joint(hand, INDEX[0]), joint(hand, RING[0]), 0.5);
  const angle = angleOf(joint(hand, WRIST), between(outer, joint(hand, MIDDLE[0]), 0.5));
  const upright = STEADY_JOINTS.map((index) => rotated(joint(hand, index), -angle));
  const corner = (pick: typeof Math.min): Point => ({
    x: pick(...upright.map(({ x }) => x)),
    y: pick(...upright.map(({ y }) => y)),
  });
  const [low, high] = [corner(Math.min), corner(Math.max)];
  const { x: width, y: height } = minus(high, low);
  const centre = rotated(between(low, high, 0.5), angle);
  return framed({ centre, side: Math.max(width, height), angle }, height, FRAMING.joints);
}

/** Takes a point in fractions of a region back to the picture. */
export function fromRegion({ centre, side, angle }: Region, { x, y }: Point): Point {
  return plus(centre, rotated(times({ x: x - 0.5, y: y - 0.5 }, side), angle));
}
