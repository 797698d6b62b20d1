import * as v from 'valibot';
import { CountSchema } from '../../../../src/common/results';
import { type Random, RandomStateSchema, resumeRandom, seedRandom } from '../../../base/random';
import { steeringMs, tickMs } from './timing';

export const SIZE = 8;
export const FIRST_LANE = 1;
export const LAST_LANE = 6;
export const LANES = LAST_LANE - FIRST_LANE + 1;
export const EMPTY_ROWS = 8;

const OBSTACLE_CHANCE = 0.4;
const CLEAR_ROWS = 2;
const NARROWEST = 2;
const WIDEST = 5;
/** A rally would otherwise give medals for sitting in one lane. */
const LONGEST_OPEN = 3;

export const LaneSchema = v.pipe(CountSchema, v.minValue(FIRST_LANE), v.maxValue(LAST_LANE));

const ObstacleSchema = v.object({ row: CountSchema, first: LaneSchema, last: LaneSchema });
export type Obstacle = v.InferOutput<typeof ObstacleSchema>;

export const TrackSchema = v.object({
  length: CountSchema,
  obstacles: v.array(ObstacleSchema),
  random: RandomStateSchema,
  /** It runs as fast as it would this many rows on. */
  headStart: v.optional(CountSchema),
  /** In a rally, for each lane from the first, how many obstacles in a row have left it open. */
  openFor: v.optional(v.pipe(v.array(CountSchema), v.length(LANES))),
});
export type Track = v.InferOutput<typeof TrackSchema>;

export function newTrack(seed: number): Track {
  return { length: EMPTY_ROWS, obstacles: [], random: seedRandom(seed) };
}

export function scroll(track: Track): Track {
  const row = track.length;
  const random = resumeRandom(track.random);
  const obstacles = track.obstacles.filter((obstacle) => obstacle.row > row - SIZE);
  const previous = obstacles.at(-1);
  let { openFor } = track;
  const eligible = !previous || row - previous.row > CLEAR_ROWS;
  if (eligible && random.fraction() < OBSTACLE_CHANCE) {
    const next = nextObstacle(row, random, openFor);
    openFor = openFor?.map((count, index) => (covers(next, FIRST_LANE + index) ? 0 : count + 1));
    obstacles.push(
      !previous || isReachable(previous, next, track.headStart) ? next : { ...next, row: row + 1 },
    );
  }
  return {
    ...track,
    ...(openFor && { openFor }),
    length: row + 1,
    obstacles,
    random: random.state(),
  };
}

export function isBlocked(track: Track, row: number, column: number): boolean {
  return track.obstacles.some((obstacle) => obstacle.row === row && covers(obstacle, column));
}

export function isBorder(row: number, column: number): boolean {
  return !isLane(column) && row % 4 > 1;
}

export function isLane(column: number): boolean {
  return column >= FIRST_LANE && column <= LAST_LANE;
}

function covers({ first, last }: Obstacle, column: number): boolean {
  return column >= first && column <= last;
}

function nextObstacle(row: number, random: Random, openFor: readonly number[] = []): Obstacle {
  const longest = Math.max(...openFor);
  for (;;) {
    const obstacle = randomObstacle(row, random);
    if (longest < LONGEST_OPEN || covers(obstacle, FIRST_LANE + openFor.indexOf(longest)))
      return obstacle;
  }
}

function randomObstacle(row: number, random: Random): Obstacle {
  const first = random.integer(FIRST_LANE, LAST_LANE + 1 - NARROWEST);
  const width = Math.min(random.integer(NARROWEST, LAST_LANE + 1 - first), WIDEST);
  return { row, first, last: first + width - 1 };
}

export function lanesBeside({ first, last }: Obstacle): number[] {
  return [first - 1, last + 1].filter(isLane);
}

/**
 * Whether a key, pressed as one obstacle passes on either side, gets the car round the next. It
 * assumes a boost, so that a seed gives the same track however it is driven.
 */
function isReachable(previous: Obstacle, next: Obstacle, headStart = 0): boolean {
  const availableMs = (next.row - previous.row - 1) * tickMs(next.row + headStart, true);
  return lanesBeside(previous).every(
    (from) =>
      !covers(next, from) ||
      lanesBeside(next).some((to) => steeringMs(Math.abs(to - from)) < availableMs),
  );
}
