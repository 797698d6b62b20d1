import { byNewest, jsonBytes, keepBest, tablesOf } from './entries';
import { encode } from './format';
import { EMPTY, type Ledger } from './ledger';

/**
 * As much of the ledger as fits in `room` bytes: first the best of each table, then the newest
 * entries, which are the ones least likely to have reached another machine.
 */
export function fitBackup(ledger: Ledger, room: number): Ledger {
  const fits = (candidate: Ledger): boolean => jsonBytes(encode(candidate)) <= room;
  if (fits(ledger)) return ledger;

  const bests = tablesOf(ledger.entries).flatMap((table) => table.slice(0, 1));
  const byNeed = [...new Set([...bests, ...ledger.entries.toSorted(byNewest)])];
  const first = (count: number): Ledger => ({
    ...ledger,
    entries: keepBest(byNeed.slice(0, count)),
  });
  if (!fits(first(0))) return { ...EMPTY, resetAt: ledger.resetAt };

  let fitting = 0;
  let tooMany = byNeed.length;
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (fits(first(middle))) fitting = middle;
    else tooMany = middle;
  }
  return first(fitting);
}
