import { CHALLENGE_GAMES, GAMES, type GameId } from '../common/catalog';
import { INPUTS, type Input, type Standings, TAKE_OVER } from '../common/results';
import { CHALLENGE, type Mode } from '../common/modes';
import { currentStreak } from './days';
import { select, type Entry, type Selection } from './entries';
import type { Ledger } from './ledger';
import { triesOn } from './notes';
import { firstOfEach } from './order';

export interface ScoreTable extends Selection {
  readonly mode: Mode;
  readonly input: Input;
  /** The score to beat: in a daily table, today's. */
  readonly best: Entry | undefined;
}

/** A run that another input took over, or that took a hint, has left its earlier points behind. */
function latestOfEachRun(entries: readonly Entry[]): Entry[] {
  const latestFirst = entries.toSorted(
    (a, b) =>
      Number(b.unranked) - Number(a.unranked) ||
      TAKE_OVER.indexOf(b.input) - TAKE_OVER.indexOf(a.input),
  );
  return firstOfEach(latestFirst, ({ id, mode, day }) => `${id}/${mode}/${day}`);
}

/** A game's tables that have entries, in the order of its modes. */
export function scoreTables(ledger: Ledger, game: GameId, today: number): ScoreTable[] {
  const ofGame = latestOfEachRun(ledger.entries.filter((entry) => entry.game === game));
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
  const triesOf = (part: GameId): Standings['lastTry'] =>
    triesOn(ledger.entries, { game: part, mode: CHALLENGE, day: today });
  return {
    bests: scoreTables(ledger, game, today).flatMap(({ mode, input, best, top }) => {
      if (!best) return [];
      const rest = best.kind === 'daily' ? { day: today } : { next: top[1]?.score };
      return { mode: mode.id, input, score: best.score, id: best.id, ...rest };
    }),
    lastTry: triesOf(game),
    partsLeft: CHALLENGE_GAMES.filter((part) => !triesOf(part)),
    streak: currentStreak(ledger.days, today),
  };
}
