import { t } from '@vscode/l10n';
import type { CodedDeal } from '../common/gameCode';
import { GAMES, modeOf } from '../common/catalog';
import { inputLabel, type Standings } from '../common/results';
import { formatDay } from '../common/deal';
import { DAILY } from '../common/modes';

export function describeDeal({ game, deal, otherDay }: CodedDeal): string {
  const title = GAMES[game].title();
  return otherDay === undefined
    ? t('{0}: {1}. Press Enter to play.', title, modeOf(game, deal.mode).label())
    : t(
        '{0}: the challenge of {1}, which counts as a standard game today. Press Enter to play.',
        title,
        formatDay(otherDay),
      );
}

export function describeDailyBest({ bests }: Standings): string {
  const scores = bests
    .filter(({ mode }) => mode === DAILY)
    .map(({ score, input }) => `${score} (${inputLabel(input)})`);
  return scores.length > 0 ? t('Best today: {0}', scores.join(', ')) : t('No score yet today');
}

export function describeStreak({ streak }: Standings): string {
  if (streak === 0) return t('Play to start a streak');
  return streak === 1 ? t('Streak: 1 day') : t('Streak: {0} days', streak);
}
