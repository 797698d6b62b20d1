import { dayOf, useTimeZone } from '../common/calendar';
import { currentStreak, skippedDays } from './days';
import type { ScoreStore } from './store';

/** Takes up the player's calendar. A day that the change skips is excused. */
export function moveToTimeZone(store: ScoreStore, timeZone: number, now = new Date()): void {
  const before = dayOf(now);
  useTimeZone(timeZone);
  if (currentStreak(store.ledger.days, before) > 0)
    store.import({ days: skippedDays(before, dayOf(now)) });
}
