import { act, advance, newRace, type Race } from '../../../webview/games/racer/rules';
import { tickMs } from '../../../webview/games/racer/rules/timing';
import { type Obstacle, SIZE } from '../../../webview/games/racer/rules/track';
import type { Direction } from '../../../webview/base/geometry';

export const hold = (race: Race, direction: Direction) =>
  act(race, { type: 'key', direction, down: true });

export const letGo = (race: Race, direction: Direction) =>
  act(race, { type: 'key', direction, down: false });

export const tap = (race: Race, direction: Direction) => letGo(hold(race, direction), direction);

/** A race at the start of a tick, with only these obstacles in view. */
export function raceAt(distance: number, column = 4, ...obstacles: Obstacle[]): Race {
  const race = newRace(1);
  const track = { ...race.track, length: distance + SIZE, obstacles };
  return { ...race, track, column, untilTickMs: tickMs(distance, false) };
}

/** The car's column after each of these waits in turn. */
export function columnsAfter(race: Race, ...waitsMs: number[]): number[] {
  return waitsMs.map((ms) => (race = advance(race, ms)).column);
}

/** The open lane of an obstacle that is nearest to a column. */
export function gapNear({ first, last }: Obstacle, column: number): number {
  return [1, 2, 3, 4, 5, 6]
    .filter((lane) => lane < first || lane > last)
    .sort((a, b) => Math.abs(a - column) - Math.abs(b - column))[0]!;
}
