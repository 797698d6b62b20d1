import * as v from 'valibot';

export const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** A date on the player's own calendar, as days since 1970-01-01. */
export const DaySchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000));

const offsetsIn = (timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });

/** A name such as `Europe/Oslo`, which unlike an offset also tells when the clocks change. */
export const TimeZoneSchema = v.pipe(
  v.string(),
  v.check((name) => {
    try {
      return Boolean(offsetsIn(name));
    } catch {
      return false;
    }
  }),
);

let playerOffsets: Intl.DateTimeFormat | undefined;

/** A page is on the player's machine. A host may not be, and takes the page's zone. */
export function useTimeZone(timeZone: string | undefined): void {
  playerOffsets = timeZone === undefined ? undefined : offsetsIn(timeZone);
}

/** False in a host that no page has yet told where the player is. */
export function knowsTimeZone(): boolean {
  return playerOffsets !== undefined;
}

export function ownTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

function minutesAhead(date: Date): number {
  if (!playerOffsets) return -date.getTimezoneOffset();
  const [, sign, hours, minutes] = /([+-])(\d+):(\d+)/.exec(playerOffsets.format(date)) ?? [];
  return sign ? Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) : 0;
}

/** A date whose time in UTC is what the player's clock showed at that moment. */
export function wallClock(date: Date): Date {
  return new Date(date.getTime() + MINUTE_MS * minutesAhead(date));
}

export function dayOf(date: Date): number {
  return Math.floor(wallClock(date).getTime() / DAY_MS);
}

export function msUntilMidnight(now: Date): number {
  const tomorrow = dayOf(now) + 1;
  const midnightAsOf = (date: Date): Date =>
    new Date(tomorrow * DAY_MS - MINUTE_MS * minutesAhead(date));
  // The clocks may change before then, in some zones at midnight itself.
  const [unchanged, changed] = [midnightAsOf(now), midnightAsOf(midnightAsOf(now))];
  return (dayOf(changed) === tomorrow ? changed : unchanged).getTime() - now.getTime();
}

/** A timer stands still while a laptop sleeps, so what shows the date looks at it once a minute. */
export function msUntilNextMinute(): number {
  return MINUTE_MS - (Date.now() % MINUTE_MS);
}

export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

export function formatDay(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}
