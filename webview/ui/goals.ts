import { t } from '@vscode/l10n';
import { formatDay } from '../../src/common/calendar';
import { CHALLENGE_GAMES } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { medalName } from '../../src/common/medals';
import { formatScore } from '../../src/common/results';
import { joinSentences } from '../../src/common/text';
import type { Run } from '../engine/run';
import type { Page } from './page';
import { isRecord, tryNumber } from './records';
import { plural } from '../../src/common/language';

export function targetOf<State, Intent>({ dealer }: Page<State, Intent>): string | undefined {
  const deal = dealer.run?.deal;
  return deal?.target === undefined
    ? undefined
    : formatScore(playedMode(dealer.gameId, deal).ranking, deal.target);
}

/** What the run is played for: a score from a result line, or else the next medal. */
export function goalOf<State, Intent>(
  page: Page<State, Intent>,
): { text: string; isMet: boolean } | undefined {
  const { dealer } = page;
  const [target, marks] = [targetOf(page), dealer.run?.deal.marks];
  if (target) return { text: t('Beat {0}', target), isMet: dealer.verdict() === 'beaten' };
  if (!marks) return undefined;
  const medal = dealer.result()?.medal ?? 0;
  // Points that fall with the clock are played for the best medal that is left.
  const left = dealer.run && page.game.pointsLeft?.(dealer.run.state);
  const next =
    left === undefined
      ? Math.min(medal, 2)
      : Math.max(
          0,
          marks.findLastIndex((mark) => mark <= left),
        );
  return {
    text: t('{0} at {1}', medalName(next + 1) ?? '', marks[next] ?? 0),
    isMet: medal > next,
  };
}

/** All that the run has reached so far. */
export function featsOf<State, Intent>(page: Page<State, Intent>): string[] {
  const result = page.dealer.result();
  if (!result) return [];
  return [
    medalName(result.medal ?? 0),
    page.dealer.verdict() === 'beaten' && t('You beat {0}', targetOf(page) ?? ''),
    isRecord(result, page.standings) &&
      (result.day === undefined ? t('New record') : t('Best today')),
  ].filter((feat) => typeof feat === 'string');
}

export function challengeLine<State, Intent>(
  { dealer, standings }: Page<State, Intent>,
  run: Run<State, Intent>,
): string | undefined {
  const { day, marks } = run.deal;
  if (day === undefined) return undefined;
  const [date, part] = [formatDay(day), CHALLENGE_GAMES.indexOf(dealer.gameId) + 1];
  return joinSentences(
    marks
      ? t(
          'Daily challenge of {0}, part {1} of {2}, try {3}.',
          date,
          part,
          CHALLENGE_GAMES.length,
          tryNumber(run, standings),
        )
      : t('Daily challenge of {0}.', date),
    standings.streak > 1
      ? plural(t('one: {0} day in a row. | other: {0} days in a row.'), standings.streak)
      : undefined,
  );
}

export function marksLine<State, Intent>({
  deal: { marks },
}: Run<State, Intent>): string | undefined {
  return marks && t('Bronze {0}, silver {1}, gold {2}.', marks[0], marks[1], marks[2]);
}
