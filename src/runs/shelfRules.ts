// Which runs the shelf keeps. Every list here has the latest record first.
import { GAMES } from '../common/catalog';
import { hasAllOf, isUnderWay } from '../common/savedRun';
import { compareText } from '../scores/order';
import type { RunRecord } from './record';

export const MOST_SHELVED = 50;
/** Remembered so that a discard can be undone, and a window that missed a run's end cannot revive it. */
export const MOST_OFF_SHELF = 20;

export function isShelved(record: RunRecord): boolean {
  return isUnderWay(record) && record.work > 0 && !record.left;
}

/** Of two saves with the same moves the later counts. Two that both have moves of their own both do. */
export function worthKeeping(records: readonly RunRecord[]): RunRecord[] {
  const sorted = records.toSorted((a, b) => b.savedAt - a.savedAt || compareText(a.file, b.file));
  const current = sorted.filter(
    (record, at) =>
      !sorted.some(
        (other, its) => hasAllOf(other, record) && (its < at || !hasAllOf(record, other)),
      ),
  );
  // Deals that nobody has played have places of their own.
  const forgotten = [false, true].flatMap((hasWork) =>
    current.filter((one) => !isShelved(one) && one.work > 0 === hasWork).slice(MOST_OFF_SHELF),
  );
  return current.filter((record) => !forgotten.includes(record));
}

/** Of one game's runs, the real-time ones that have a later one of their kind in each of their workspaces. */
export function overtaken(shelved: readonly RunRecord[]): RunRecord[] {
  const kindOf = ({ deal }: RunRecord): boolean => deal.day === undefined;
  return shelved.filter((record, at) => {
    const later = shelved
      .slice(0, at)
      .filter((other) => other.id !== record.id && kindOf(other) === kindOf(record));
    const isFollowedIn = (folder: string): boolean =>
      later.some(({ folders }) => folders.includes(folder));
    return !GAMES[record.game].isTurnBased && record.folders.every(isFollowedIn);
  });
}

/** Those with the least work, for which there is no room. Of two with as much, the earlier. */
export function crowdedOut(shelved: readonly RunRecord[]): RunRecord[] {
  return shelved.toSorted((a, b) => b.work - a.work).slice(MOST_SHELVED);
}
