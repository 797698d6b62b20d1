import { type GameId, modeOf } from '../../src/common/catalog';
import { type Deal, playedMode } from '../../src/common/deal';
import { medalOf } from '../../src/common/medals';
import {
  compareScores,
  compareToTarget,
  type Input,
  type RunResult,
} from '../../src/common/results';
import type { Standings } from '../../src/common/standings';
import type { Mode } from '../../src/common/modes';
import { earnedIn, type Game } from './game';
import type { Run } from './run';

/** What a run has earned. With no points, only one that has reached its end counts as played. */
export function resultOf(
  gameId: GameId,
  game: Game,
  { id, deal, state, steering }: Run,
): RunResult | undefined {
  const { mode, day, marks } = deal;
  // A try of the challenge counts as soon as there is something to lose.
  const isTry = marks !== undefined && (game.progress?.(state).work ?? 0) > 0;
  const earned = earnedIn(game, state) ?? (isTry ? { score: 0 } : undefined);
  if (!earned || (earned.score === 0 && !game.rules.outcome(state) && !isTry)) return undefined;
  const medal = marks && medalOf(marks, earned.unranked ? 0 : earned.score);
  return { ...earned, id, game: gameId, mode, day, medal, input: steering.input ?? 'keys' };
}

export type Verdict = 'beaten' | 'equalled' | 'missed';

export function verdictOf(
  gameId: GameId,
  deal: Deal,
  result: RunResult | undefined,
): Verdict | undefined {
  if (deal.target === undefined) return undefined;
  if (!result?.score || result.unranked) return 'missed';
  const order = compareToTarget(playedMode(gameId, deal).ranking, result.score, deal.target);
  if (order === 0) return 'equalled';
  return order < 0 ? 'beaten' : 'missed';
}

export function bestOf(
  { bests }: Standings,
  mode: Mode,
  inputs: readonly Input[],
  day?: number,
): Standings['bests'][number] | undefined {
  return bests
    .filter((best) => best.mode === mode.id && best.day === day && inputs.includes(best.input))
    .sort((a, b) => compareScores(mode.ranking, a.score, b.score))[0];
}

/** A first score is none. The standings may have the run already, from a pause or from its end. */
export function isRecord(
  { game, id, input, score, day, ...result }: RunResult,
  standings: Standings,
): boolean {
  if (result.unranked || score === 0) return false;
  const mode = modeOf(game, result.mode);
  const best = bestOf(standings, mode, [input], day);
  const before = best?.id === id ? best.next : best?.score;
  return before !== undefined && compareScores(mode.ranking, score, before) < 0;
}

/** A daily table drops the score that was passed, so the page remembers it as the second place. */
export function withSecondPlaces(fresh: Standings, { bests: known }: Standings): Standings {
  const bests = fresh.bests.map((best) => {
    const old = known.find(
      ({ mode, input, day }) => mode === best.mode && input === best.input && day === best.day,
    );
    return best.day === undefined || !old
      ? best
      : { ...best, next: old.id === best.id ? old.next : old.score };
  });
  return { ...fresh, bests };
}
