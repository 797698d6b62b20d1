import {
  compareScores,
  type Input,
  type RunResult,
  type Standings,
} from '../../src/common/results';

/** The best score of a variation by any of these inputs. */
export function bestOf(
  { bests }: Standings,
  variation: string,
  inputs: readonly Input[],
): number | undefined {
  return bests
    .filter((best) => best.variation === variation && inputs.includes(best.input))
    .map((best) => best.score)
    .sort((a, b) => compareScores(variation, a, b))[0];
}

export function beatsBest(result: RunResult, standings: Standings): boolean {
  if (result.unranked || result.score === 0) return false;
  const best = bestOf(standings, result.variation, [result.input]);
  return best === undefined || compareScores(result.variation, result.score, best) < 0;
}
