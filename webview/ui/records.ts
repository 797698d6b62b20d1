import { modeOf } from '../../src/common/catalog';
import type { Deal } from '../../src/common/deal';
import {
  compareScores,
  type Input,
  type RunResult,
  type Standings,
} from '../../src/common/results';
import type { Mode } from '../../src/common/modes';

/** The best run of a mode by any of these inputs. In a challenge, that of its day. */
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

/** A first score is none. The standings may have the run already, since points count as they are made. */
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

/** Which try of the day's challenge a run is. */
export function tryNumber(
  { id, deal }: { id: string; deal: Deal },
  { lastTry }: Standings,
): number {
  if (!lastTry || lastTry.day !== deal.day) return 1;
  return lastTry.count + Number(lastTry.id !== id);
}
