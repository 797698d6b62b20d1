import { distance, type Point } from '../../../base/geometry';
import type { Random } from '../../../base/random';
import { BODY_WIDTH, FIELD, FOOD_RADIUS, HEAD_RADIUS } from './field';
import { SPACING } from './path';

const EDGE_MARGIN = 100;
const BODY_CLEARANCE = FOOD_RADIUS + BODY_WIDTH / 2 + SPACING / 2;
/** Far enough that no doughnut is eaten without moving for it. */
const HEAD_CLEARANCE = 2 * (FOOD_RADIUS + HEAD_RADIUS);
const TRIES = 50;
const SEARCH_STEP = 20;

export function touchesFood(head: Point, food: Point, scale = 1): boolean {
  return distance(head, food) <= HEAD_RADIUS + FOOD_RADIUS * scale;
}

/** Undefined when the snake leaves no room for a doughnut. */
export function placeFood(head: Point, body: readonly Point[], random: Random): Point | undefined {
  const isFree = (spot: Point): boolean =>
    distance(spot, head) > HEAD_CLEARANCE &&
    body.every((point) => distance(spot, point) > BODY_CLEARANCE);

  for (let tries = 0; tries < TRIES; tries++) {
    const x = random.integer(EDGE_MARGIN, FIELD.width - EDGE_MARGIN);
    const y = random.integer(EDGE_MARGIN, FIELD.height - EDGE_MARGIN);
    if (isFree({ x, y })) return { x, y };
  }
  const free = everySpot().filter(isFree);
  return free[Math.floor(random.fraction() * free.length)];
}

function everySpot(): Point[] {
  const spots: Point[] = [];
  for (let y = EDGE_MARGIN; y <= FIELD.height - EDGE_MARGIN; y += SEARCH_STEP) {
    for (let x = EDGE_MARGIN; x <= FIELD.width - EDGE_MARGIN; x += SEARCH_STEP) {
      spots.push({ x, y });
    }
  }
  return spots;
}
