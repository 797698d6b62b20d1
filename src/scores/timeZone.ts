import { dayOf, knowsTimeZone, useTimeZone } from '../common/calendar';
import { currentStreak, skippedDays } from './days';
import type { ScoreStore } from './store';

/** Takes up the player's calendar. A day that the change skips is excused. */
export function moveToTimeZone(store: ScoreStore, timeZone: string, now = new Date()): void {
  const [before, hasTravelled] = [dayOf(now), knowsTimeZone()];
  useTimeZone(timeZone);
  if (hasTravelled && currentStreak(store.ledger.days, before) > 0)
    store.import({ days: skippedDays(before, dayOf(now)) });
}
