import { t } from '@vscode/l10n';
import { formatDay } from '../common/calendar';
import { GAMES, modeOf } from '../common/catalog';
import { dated, playedMode } from '../common/deal';
import type { CodedDeal } from '../common/gameCode';
import { medalName } from '../common/medals';
import { CHALLENGE } from '../common/modes';
import { formatScore, inputLabel, type Standings } from '../common/results';
import { joinSentences } from '../common/text';
import { plural } from '../common/language';

export function describeDeal({ game, deal }: CodedDeal): string {
  const [title, mode] = [GAMES[game].title(), playedMode(game, deal)];
  const isOtherDay = dated(game, deal).day === undefined;
  return joinSentences(
    t('{0}: {1}.', title, mode.label()),
    modeOf(game, deal.mode).onDay &&
      (isOtherDay
        ? t(
            'It is the challenge of {0}, which counts as an ordinary game today.',
            formatDay(deal.seed),
          )
        : t("It is today's challenge.")),
    deal.target === undefined ? undefined : t('Beat {0}.', formatScore(mode.ranking, deal.target)),
    t('Press Enter to play.'),
  );
}

export function describeDailyBest({ bests, tries }: Standings): string {
  const scores = bests
    .filter(({ mode }) => mode === CHALLENGE)
    .map(({ score, input }) => `${score} (${inputLabel(input)})`);
  return [
    scores.length > 0 ? t('Best today: {0}', scores.join(', ')) : t('No score yet today'),
    tries && medalName(tries.medal),
    tries && plural(t('one: {0} try | other: {0} tries'), tries.count),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeStreak({ streak }: Standings): string {
  if (streak === 0) return t('Play any part to start a streak');
  return plural(t('one: Streak: {0} day | other: Streak: {0} days'), streak);
}
