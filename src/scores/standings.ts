import { CHALLENGE_GAMES, GAMES, type GameId } from '../common/catalog';
import { INPUTS, type Input, type Standings } from '../common/results';
import type { Mode } from '../common/modes';
import { currentStreak } from './days';
import { byProgress, select, type Entry, type Selection } from './entries';
import type { Ledger } from './ledger';
import { firstOfEach } from './order';
import { triesOn } from './tries';

export interface ScoreTable extends Selection {
  readonly mode: Mode;
  readonly input: Input;
  /** The score to beat: in a daily table, today's. */
  readonly best: Entry | undefined;
}

export function scoreTables(ledger: Ledger, game: GameId, today: number): ScoreTable[] {
  const scored = ledger.entries.filter((entry) => entry.game === game && entry.score > 0);
  // Format 1 has left a run in each table that it passed through.
  const ofGame = firstOfEach(
    scored.sort(byProgress),
    ({ id, mode, day }) => `${id}/${mode}/${day}`,
  );
  return GAMES[game].modes.flatMap((mode) =>
    INPUTS.flatMap((input) => {
      const entries = ofGame.filter((one) => one.mode === mode.id && one.input === input);
      if (entries.length === 0) return [];
      const selection = select(entries);
      const best = selection.top.find(({ kind, day }) => kind !== 'daily' || day === today);
      return [{ ...selection, mode, input, best }];
    }),
  );
}

export function standingsOf(ledger: Ledger, game: GameId, today: number): Standings {
  return {
    bests: scoreTables(ledger, game, today).flatMap(({ mode, input, best, top }) => {
      if (!best) return [];
      const rest = best.kind === 'daily' ? { day: today } : { next: top[1]?.score };
      return { mode: mode.id, input, score: best.score, id: best.id, ...rest };
    }),
    tries: triesOn(ledger.tries, game, today),
    partsLeft: CHALLENGE_GAMES.filter((part) => !triesOn(ledger.tries, part, today)),
    streak: currentStreak(ledger.days, today),
  };
}
