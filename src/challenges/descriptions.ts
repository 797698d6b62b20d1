import { t } from '@vscode/l10n';
import { formatDay, knowsTimeZone } from '../common/calendar';
import { CHALLENGE_GAMES, GAMES, modeOf } from '../common/catalog';
import { dated, playedMode } from '../common/deal';
import type { CodedDeal } from '../common/gameCode';
import { formatScore } from '../common/results';
import { joinSentences } from '../common/text';

export function describeDeal(coded: CodedDeal): string {
  const { game, deal } = coded;
  const { targets, target } = deal;
  const mode = playedMode(game, deal);
  const parts =
    targets &&
    CHALLENGE_GAMES.flatMap((id, at) => (targets[at] ? `${GAMES[id].title()} ${targets[at]}` : []));
  const toBeat = parts?.join(', ') ?? (target && formatScore(mode.ranking, target));
  return joinSentences(
    parts ? undefined : t('{0}: {1}.', GAMES[game].title(), mode.label()),
    modeOf(game, deal.mode).onDay && describeDay(coded),
    toBeat ? t('Beat {0}.', toBeat) : undefined,
    t('Press Enter to play.'),
  );
}

function describeDay({ game, deal }: CodedDeal): string {
  const date = formatDay(deal.seed);
  // The host's own date may not be the player's.
  if (!knowsTimeZone()) return t('It is the challenge of {0}.', date);
  return dated(game, deal).day === undefined
    ? t('It is the challenge of {0}, which counts as an ordinary game today.', date)
    : t("It is today's challenge.");
}
