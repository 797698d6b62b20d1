import { CHALLENGE_GAMES, GAMES, type GameId } from '../common/catalog';
import type { ChallengeProgress } from '../common/challenge';
import { INPUTS, type Input } from '../common/results';
import { CHALLENGE, type Mode } from '../common/modes';
import type { Standings } from '../common/standings';
import { streaksOf } from './days';
import { byProgress, select, type Entry, type Selection } from './entries';
import type { Ledger } from './ledger';
import { firstOfEach } from './order';
import { triesOn } from './tries';

/** A week, and the days by which the host's date may be off. */
const DAYS_IN_SIGHT = 9;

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
    challenge: progressOf(ledger, today),
  };
}

export function progressOf({ days, tries, entries }: Ledger, today: number): ChallengeProgress {
  const near = streaksOf(days).filter(({ day }) => Math.abs(day - today) <= DAYS_IN_SIGHT);
  const scored = entries.filter(({ mode }) => mode === CHALLENGE);
  const parts = near.flatMap(({ day }) =>
    CHALLENGE_GAMES.map((game) => {
      const ofPart = scored.filter((entry) => entry.game === game && entry.day === day);
      const score = Math.max(0, ...ofPart.map((entry) => entry.score));
      return { game, day, score, ...triesOn(tries, game, day) };
    }),
  );
  return { parts: parts.filter((part) => part.tries > 0), days: near };
}
