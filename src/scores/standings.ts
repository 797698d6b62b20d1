import { GAMES, type GameId } from '../common/catalog';
import { INPUTS, type Input, type Standings } from '../common/results';
import { currentStreak } from './days';
import { select, type Entry, type Selection } from './entries';
import type { Ledger } from './ledger';

export interface ScoreTable extends Selection {
  readonly variation: string;
  readonly input: Input;
  /** The score to beat: in a daily table, today's. */
  readonly best: Entry | undefined;
}

/** A game's tables that have entries, in the order of its variations. */
export function scoreTables(ledger: Ledger, game: GameId, today: number): ScoreTable[] {
  const ofGame = ledger.entries.filter((entry) => entry.game === game);
  return GAMES[game].variations.flatMap((variation) =>
    INPUTS.flatMap((input) => {
      const entries = ofGame.filter((one) => one.variation === variation && one.input === input);
      if (entries.length === 0) return [];
      const selection = select(entries);
      const best = selection.top.find(({ kind, day }) => kind !== 'daily' || day === today);
      return [{ ...selection, variation, input, best }];
    }),
  );
}

export function standingsOf(ledger: Ledger, game: GameId, today: number): Standings {
  return {
    bests: scoreTables(ledger, game, today).flatMap(({ variation, input, best }) =>
      best ? [{ variation, input, score: best.score }] : [],
    ),
    streak: currentStreak(ledger.days.get(game) ?? [], today),
  };
}
