import * as v from 'valibot';
import { clamp, type Direction, DirectionSchema, type Point, STEP } from '../../../base/geometry';
import { CENTRE, HEAD_RADIUS, ontoField } from './field';

const UNITS_PER_MS = 0.32;
/** Wide enough that turning right round leaves the head clear of the body. */
const TURN_RADIUS = 36;

/** How the head moves by itself when keys or a gamepad steer. Angles are in radians. */
export const GlideSchema = v.object({
  heading: v.number(),
  turn: v.number(),
  held: v.array(DirectionSchema),
});
export type Glide = v.InferOutput<typeof GlideSchema>;

export function startGlide(direction: Direction): Glide {
  const { x, y } = STEP[direction];
  return { heading: Math.atan2(y, x), turn: 0, held: [] };
}

/** Two keys make a diagonal. A turn is finished even if its key is let go. */
export function steer(glide: Glide, head: Point, direction: Direction, down: boolean): Glide {
  const others = glide.held.filter((other) => other !== direction);
  const held = down ? [...others, direction] : others;
  const steps = held.map((key) => STEP[key]);
  const x = steps.findLast((step) => step.x !== 0)?.x ?? 0;
  const y = steps.findLast((step) => step.y !== 0)?.y ?? 0;
  if (held.length === 0) return { ...glide, held };

  const turn = turnTowards(glide.heading, { x, y });
  if (Math.abs(turn) < Math.PI - 0.01) return { ...glide, held, turn };
  // Either way round is as short, so take the one with more room.
  const inwards = turnTowards(glide.heading, { x: CENTRE.x - head.x, y: CENTRE.y - head.y });
  return { ...glide, held, turn: Math.sign(inwards) === -Math.sign(turn) ? around(turn) : turn };
}

/** An arc and then a straight. The edges only hold it in. */
export function glideOn(glide: Glide, from: Point, elapsedMs: number): { glide: Glide; to: Point } {
  const travel = elapsedMs * UNITS_PER_MS;
  const turned = clamp(glide.turn, -travel / TURN_RADIUS, travel / TURN_RADIUS);
  const heading = glide.heading + turned;
  const chord = 2 * TURN_RADIUS * Math.sin(Math.abs(turned) / 2);
  const afterArc = ahead(from, glide.heading + turned / 2, chord);
  const to = ahead(afterArc, heading, travel - Math.abs(turned) * TURN_RADIUS);
  return {
    glide: { ...glide, heading, turn: glide.turn - turned },
    to: ontoField(to, HEAD_RADIUS),
  };
}

function turnTowards(heading: number, { x, y }: Point): number {
  const turn = Math.atan2(y, x) - heading;
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}

function around(turn: number): number {
  return turn - Math.sign(turn) * 2 * Math.PI;
}

function ahead({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}
