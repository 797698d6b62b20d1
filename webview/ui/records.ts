import { modeOf } from '../../src/common/catalog';
import {
  compareScores,
  type Input,
  type RunResult,
  type Standings,
} from '../../src/common/results';
import type { Mode } from '../../src/common/modes';

/** The best run of a mode by any of these inputs. */
export function bestOf(
  { bests }: Standings,
  mode: Mode,
  inputs: readonly Input[],
): Standings['bests'][number] | undefined {
  return bests
    .filter((best) => best.mode === mode.id && inputs.includes(best.input))
    .sort((a, b) => compareScores(mode.ranking, a.score, b.score))[0];
}

/** The standings may have the run already, since its points count as they are made. */
export function isRecord(
  { game, id, input, score, ...result }: RunResult,
  standings: Standings,
): boolean {
  if (result.unranked || score === 0) return false;
  const mode = modeOf(game, result.mode);
  const best = bestOf(standings, mode, [input]);
  return !best || best.id === id || compareScores(mode.ranking, score, best.score) < 0;
}
