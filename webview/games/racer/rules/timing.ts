const FIRST_TICK_MS = 500;
const SHORTEST_TICK_MS = 100;
const GEAR_MS = 50;
const BOOST_MS = 300;
const ROWS_PER_GEAR = 50;
const TOP_GEAR = 1 + (FIRST_TICK_MS - SHORTEST_TICK_MS) / GEAR_MS;

/** A rally starts in the gear of this many rows on. */
export const RALLY_HEAD_START = 4 * ROWS_PER_GEAR;

export const REPEAT_DELAY_MS = 120;
export const REPEAT_MS = 50;

/** Counts from 1, and stops rising when the track can go no faster. */
export function gear(distance: number): number {
  return Math.min(TOP_GEAR, 1 + Math.floor(distance / ROWS_PER_GEAR));
}

export function tickMs(distance: number, boost: boolean): number {
  const cruising = FIRST_TICK_MS - (gear(distance) - 1) * GEAR_MS;
  return Math.max(SHORTEST_TICK_MS, cruising - (boost ? BOOST_MS : 0));
}

/** How long a key must be held to move the car this many columns. The first move is instant. */
export function steeringMs(columns: number): number {
  return columns < 2 ? 0 : REPEAT_DELAY_MS + (columns - 2) * REPEAT_MS;
}
