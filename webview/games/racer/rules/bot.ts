import { type Marks, marksFrom } from '../../../../src/common/medals';
import { act, advance, distanceOf, type Intent, outcome, type Race, score } from '.';
import { FIRST_LANE, LANES, lanesBeside } from './track';

/** About where the track outruns a practised player. */
const ROWS = 150;
/** A player boosts only while this many rows ahead are clear. */
const CLEAR_ROWS = 4;

const aim = (lane: number, boost: boolean): Intent => ({
  type: 'aim',
  lane,
  boost,
  touching: false,
});

export function drive(race: Race): Intent {
  const { column, track } = race;
  const next = track.obstacles.find(({ row }) => row > distanceOf(race));
  if (!next) return aim(column, true);
  const [lane = column] = lanesBeside(next).sort(
    (a, b) => Math.abs(a - column) - Math.abs(b - column),
  );
  return aim(lane, next.row - distanceOf(race) > CLEAR_ROWS);
}

function scoreBy(start: Race, driver: (race: Race) => Intent): number {
  let race = start;
  while (!outcome(race) && distanceOf(race) < ROWS) {
    race = act(race, driver(race));
    race = advance(race, race.untilTickMs);
  }
  return score(race);
}

export function marksOf(dealt: Race): Marks {
  const lazy = Array.from({ length: LANES }, (_, index) =>
    scoreBy(dealt, () => aim(FIRST_LANE + index, true)),
  );
  return marksFrom(scoreBy(dealt, drive), Math.max(...lazy));
}
