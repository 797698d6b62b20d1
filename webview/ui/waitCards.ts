import { t } from '@vscode/l10n';
import { formatClock } from '../../src/common/results';
import type { EndedWait } from '../../src/common/waits';
import type { Card, Report } from './card';
import type { Page } from './page';

/** An end card keeps its score. Any other gives way to the news. */
export function withWaitNews<State, Intent>(
  card: Card,
  { news, dealer }: Page<State, Intent>,
): Card {
  if (news.ended.length === 0) return card;
  const reports = news.ended.map(reportOf);
  const back = {
    label: t('Back to work'),
    run: () => news.backToWork(),
    key: 'Enter',
    primary: true,
  };
  if (dealer.run?.phase === 'over' && !dealer.failure) {
    const others = card.buttons.map((action) => action && { ...action, primary: false });
    return {
      ...card,
      reports,
      lines: [t('Press R to play again.')],
      buttons: [back, ...others],
      options: [],
    };
  }
  const playOn = { label: t('Keep playing'), run: () => news.keepPlaying(), key: 'P' };
  return {
    title: t('The wait is over'),
    reports,
    lines: [],
    buttons: [back, playOn],
    games: card.games,
  };
}

function reportOf({ name, result, exitCode, elapsedMs, beganEarlier }: EndedWait): Report {
  const clock = formatClock(beganEarlier ? elapsedMs / 1000 : Math.round(elapsedMs / 1000));
  const time = beganEarlier ? t('more than {0}', clock) : clock;
  const text = {
    succeeded: t('Succeeded after {0}.', time),
    failed:
      exitCode === undefined
        ? t('Failed after {0}.', time)
        : t('Failed after {0}, with exit code {1}.', time, exitCode),
    ended: t('Ended after {0}.', time),
    stopped: t('The debugger stopped after {0}.', time),
    signalled: t('A tool has signalled.'),
  }[result];
  return { name, text, result };
}
