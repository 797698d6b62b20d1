import * as v from 'valibot';
import type { Direction } from '../../../base/geometry';
import { CountSchema } from '../../../../src/common/results';
import { RALLY_HEAD_START, REPEAT_DELAY_MS, REPEAT_MS, tickMs } from './timing';
import {
  EMPTY_ROWS,
  isBlocked,
  isLane,
  LANES,
  LaneSchema,
  lanesBeside,
  newTrack,
  scroll,
  SIZE,
  TrackSchema,
} from './track';

const START_COLUMN = 4;

const SideSchema = v.picklist([-1, 1]);
/** Left is -1 and right is 1. */
type Side = v.InferOutput<typeof SideSchema>;

const DelaySchema = v.pipe(v.number(), v.finite(), v.minValue(0));

export const schema = v.object({
  track: v.pipe(
    TrackSchema,
    v.check(({ length }) => length >= SIZE),
  ),
  column: LaneSchema,
  boost: v.boolean(),
  untilTickMs: DelaySchema,
  /** The steering keys that are down. The last one pressed wins. */
  held: v.array(SideSchema),
  /** The lane that a pointer asks for. The car goes there as if by a held key. */
  target: v.optional(LaneSchema),
  touching: v.boolean(),
  untilRepeatMs: DelaySchema,
  /** A move that waits for the obstacle alongside to pass. */
  waiting: v.optional(SideSchema),
  bonus: v.optional(CountSchema),
});
export type Race = Readonly<v.InferOutput<typeof schema>>;

export type Intent =
  | { readonly type: 'key'; readonly direction: Direction; readonly down: boolean }
  | {
      readonly type: 'aim';
      readonly lane: number;
      readonly boost: boolean;
      readonly touching: boolean;
    };

export function newRace(seed: number): Race {
  return {
    track: newTrack(seed),
    column: START_COLUMN,
    boost: false,
    untilTickMs: tickMs(0, false),
    held: [],
    touching: false,
    untilRepeatMs: 0,
  };
}

export function newRally(seed: number): Race {
  const race = newRace(seed);
  const track = {
    ...race.track,
    headStart: RALLY_HEAD_START,
    openFor: Array<number>(LANES).fill(0),
  };
  return { ...race, track, untilTickMs: tickMs(RALLY_HEAD_START, false), bonus: 0 };
}

export function paceOf(race: Race): number {
  return distanceOf(race) + (race.track.headStart ?? 0);
}

export function earnsBrush(race: Race): boolean {
  if (race.bonus === undefined) return false;
  const alongside = race.track.obstacles.find(({ row }) => row === distanceOf(race));
  return alongside !== undefined && lanesBeside(alongside).includes(race.column);
}

/** The rows that have passed the car, which is also the number of the row that it is on. */
export function distanceOf(race: Race): number {
  return race.track.length - SIZE;
}

export function score(race: Race): number {
  return Math.max(0, distanceOf(race) - EMPTY_ROWS) + (race.bonus ?? 0);
}

export function outcome(race: Race): 'lost' | undefined {
  return isBlocked(race.track, distanceOf(race), race.column) ? 'lost' : undefined;
}

export function act(race: Race, intent: Intent): Race {
  if (outcome(race)) return race;
  if (intent.type === 'aim') {
    return aim({ ...withBoost(race, intent.boost), touching: intent.touching }, intent.lane);
  }
  const freeOfPointer = race.target === undefined ? race : release(race);
  return useKey(freeOfPointer, intent.direction, intent.down);
}

/** Goes from event to event, since a change of boost leaves the next row due between two ticks. */
export function advance(start: Race, elapsedMs: number): Race {
  let race = start;
  let leftMs = elapsedMs;
  while (leftMs > 0 && !outcome(race)) {
    const side = heading(race);
    const stepMs = Math.min(leftMs, race.untilTickMs, side ? race.untilRepeatMs : Infinity);
    leftMs -= stepMs;
    race = {
      ...race,
      untilTickMs: race.untilTickMs - stepMs,
      untilRepeatMs: Math.max(0, race.untilRepeatMs - stepMs),
    };
    if (side && race.untilRepeatMs === 0) race = steer(race, side, REPEAT_MS);
    if (race.untilTickMs === 0) race = tick(race);
  }
  return race;
}

export function release(race: Race): Race {
  return { ...withBoost(race, false), held: [], target: undefined, touching: false };
}

export function heading({ held, target, column }: Race): Side | undefined {
  if (target === undefined) return held.at(-1);
  if (target === column) return undefined;
  return target < column ? -1 : 1;
}

function useKey(race: Race, direction: Direction, down: boolean): Race {
  if (direction === 'down') return race;
  if (direction === 'up') return withBoost(race, down);
  const side = direction === 'left' ? -1 : 1;
  const held = race.held.filter((other) => other !== side);
  if (down) return steer({ ...race, held: [...held, side] }, side, REPEAT_DELAY_MS);
  // A key that was overruled takes over again, after the usual delay.
  const untilRepeatMs = race.held.at(-1) === side ? REPEAT_DELAY_MS : race.untilRepeatMs;
  return { ...race, held, untilRepeatMs };
}

function aim(race: Race, target: number): Race {
  const next = { ...race, target };
  const side = heading(next);
  if (side === heading(race)) return next;
  return side ? steer(next, side, REPEAT_DELAY_MS) : { ...next, waiting: undefined };
}

function steer(race: Race, side: Side, untilRepeatMs: number): Race {
  const column = race.column + side;
  const next = { ...race, untilRepeatMs, waiting: undefined };
  if (isBlocked(race.track, distanceOf(race), column)) return { ...next, waiting: side };
  return isLane(column) ? { ...next, column } : next;
}

/** The rest of the current tick passes at the new speed, so that the track never jumps. */
function withBoost(race: Race, boost: boolean): Race {
  if (boost === race.boost) return race;
  const pace = paceOf(race);
  const untilTickMs = (race.untilTickMs * tickMs(pace, boost)) / tickMs(pace, race.boost);
  return { ...race, boost, untilTickMs };
}

function tick(race: Race): Race {
  const untilTickMs = tickMs(paceOf(race) + 1, race.boost);
  const next = { ...withBonus(race), track: scroll(race.track), untilTickMs };
  return race.waiting ? steer(next, race.waiting, Math.max(race.untilRepeatMs, REPEAT_MS)) : next;
}

function withBonus(race: Race): Race {
  if (race.bonus === undefined || distanceOf(race) < EMPTY_ROWS) return race;
  return { ...race, bonus: race.bonus + Number(race.boost) + Number(earnsBrush(race)) };
}
