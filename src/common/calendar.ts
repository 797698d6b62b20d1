import * as v from 'valibot';

const DAY_MS = 86_400_000;

/** A date on the player's own calendar, as days since 1970-01-01. */
export const DaySchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000));

/** Minutes behind UTC, as `Date` gives them. A zone's name would take `Intl`, which is slow to start. */
export const TimeZoneSchema = v.pipe(v.number(), v.minValue(-24 * 60), v.maxValue(24 * 60));

let playerZone: number | undefined;

/** A page is on the player's machine. A host may not be, and takes the page's zone. */
export function useTimeZone(timeZone: number | undefined): void {
  playerZone = timeZone;
}

/** False in a host that no page has yet told where the player is. */
export function knowsTimeZone(): boolean {
  return playerZone !== undefined;
}

export function ownTimeZone(): number {
  return new Date().getTimezoneOffset();
}

/** A date whose time in UTC is what the player's clock showed at that moment. */
export function wallClock(date: Date): Date {
  // In its own zone a machine also knows when the clocks were changed.
  const otherZone = playerZone === ownTimeZone() ? undefined : playerZone;
  return new Date(date.getTime() - 60_000 * (otherZone ?? date.getTimezoneOffset()));
}

export function dayOf(date: Date): number {
  return Math.floor(wallClock(date).getTime() / DAY_MS);
}

export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

export function formatDay(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}
