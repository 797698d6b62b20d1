import { dayOf, useTimeZone } from '../common/calendar';
import type { RunResult } from '../common/results';
import { currentStreak, skippedDays } from './days';
import { entryOf } from './entries';
import { EMPTY } from './ledger';
import { notesOf } from './notes';
import type { ScoreStore } from './store';

export function enterResult(
  store: ScoreStore,
  result: RunResult,
  at: number,
  isCounted: boolean,
): void {
  const entry = entryOf(result, at);
  store.record(entry, isCounted);
  for (const note of notesOf(store.ledger.entries, entry, result, !isCounted))
    store.record(note, true);
}

/** Takes up the player's calendar. A day that the change skips is excused. */
export function moveToTimeZone(store: ScoreStore, timeZone: number, now = new Date()): void {
  const before = dayOf(now);
  useTimeZone(timeZone);
  if (currentStreak(store.ledger.days, before) > 0)
    store.import({ ...EMPTY, days: skippedDays(before, dayOf(now)) });
}
