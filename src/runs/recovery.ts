import * as v from 'valibot';
import type { GameId } from '../common/catalog';
import { hasAllOf, SavedRunSchema } from '../common/savedRun';
import type { OlderFormats } from './olderFormats';
import type { Shelf } from './shelf';

/** Shelves the runs that a page left in its panel's state, because no host answered for them. */
export async function recoverRuns(
  game: GameId,
  panelState: unknown,
  shelf: Shelf,
  older: OlderFormats,
): Promise<void> {
  const unanswered = v.safeParse(v.array(SavedRunSchema), panelState);
  const found = unanswered.success
    ? unanswered.output.map((run) => ({ run, facts: {} }))
    : await older.inPanel(panelState);
  const lost = found.filter(({ run }) => !shelf.all().some((record) => hasAllOf(record, run)));
  for (const { run, facts } of lost) shelf.save(game, run, facts);
  // The page clears its panel's state as soon as it is answered.
  if (lost.length > 0) await shelf.flush();
}
