import * as v from 'valibot';

const DAY_MS = 86_400_000;

/** A date on the player's own calendar, as days since 1970-01-01. */
export const DaySchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000));

let dates: Intl.DateTimeFormat | undefined;

/** A page is on the player's machine. A host may not be, and takes the page's zone. */
export function useTimeZone(timeZone: string | undefined): void {
  const parts = { year: 'numeric', month: 'numeric', day: 'numeric' } as const;
  try {
    dates = timeZone ? new Intl.DateTimeFormat('en-US', { ...parts, timeZone }) : undefined;
  } catch {
    // A browser may know a newer zone than the host does. Its deals are still dated by its own.
    dates = undefined;
  }
}

/** False in a host that no page has yet told where the player is. */
export function knowsTimeZone(): boolean {
  return dates !== undefined;
}

export function timeZone(): string {
  return (dates ?? new Intl.DateTimeFormat()).resolvedOptions().timeZone;
}

export function dayOf(date: Date): number {
  if (!dates) return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  const [month = 1, day, year = 0] = dates.format(date).split('/').map(Number);
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** The day's first moment in UTC. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

export function formatDay(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}
