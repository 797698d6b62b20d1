import { t } from '@vscode/l10n';
import { formatClock } from '../../src/common/clock';
import type { EndedWait } from '../../src/common/waits';
import type { Snapshot } from '../engine/events';
import type { Button, Card, Report } from './card';

/** An end card keeps its score. Any other gives way to the news. */
export function withWaitNews(card: Card, { overlay, activity }: Snapshot): Card {
  if (overlay?.is !== 'news') return card;
  const reports = overlay.waits.map(reportOf);
  const back: Button = {
    label: t('Back to work'),
    does: { type: 'putAway', backTo: overlay.waits[0]?.id },
    key: 'Enter',
    primary: true,
  };
  if (activity === 'over') {
    // Enter now leads back to work.
    const others = card.buttons.map(
      (one) => one && { ...one, primary: false, key: one.key === back.key ? undefined : one.key },
    );
    return {
      ...card,
      reports,
      lines: [],
      summary: undefined,
      buttons: [back, ...others],
      menus: [],
    };
  }
  const playOn: Button = { label: t('Keep playing'), does: { type: 'resume' }, key: 'P' };
  return { title: t('The wait is over'), reports, lines: [], buttons: [back, playOn] };
}

function reportOf(wait: EndedWait): Report {
  const { name, result, exitCode, message, elapsedMs, beganEarlier } = wait;
  // A signal, or a call of a program at rest, has no start.
  const isTimed = elapsedMs >= 1000;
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
    done: isTimed ? t('Done after {0}.', time) : t('Done.'),
    asks: isTimed ? t('Needs you after {0}.', time) : t('Needs you.'),
    called: isTimed ? t('Called for you after {0}.', time) : t('Called for you.'),
    quiet: t('Went quiet after {0}.', time),
    signalled: t('A tool has signalled.'),
  }[result];
  return { name, text, message, result };
}
