import { t } from '@vscode/l10n';
import { dayOf, formatDay } from '../../src/common/calendar';
import { CHALLENGE_GAMES } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { medalName } from '../../src/common/medals';
import { formatScore } from '../../src/common/results';
import { partOn, partsOfLine } from '../../src/common/challenge';
import type { RunView } from '../engine/run';
import { isRecord } from '../engine/records';
import type { Shown } from './view';

export function targetOf({ gameId, run }: Shown): string | undefined {
  const target = run?.deal.target;
  return run && target !== undefined
    ? formatScore(playedMode(gameId, run.deal).ranking, target)
    : undefined;
}

/** What the run is played for: a score from a result line, or else the next medal. */
export function goalOf(now: Shown): { text: string; isMet: boolean } | undefined {
  const { game, run, result, verdict } = now;
  const [target, marks] = [targetOf(now), run?.deal.marks];
  if (target) return { text: t('Beat {0}', target), isMet: verdict === 'beaten' };
  if (!marks) return undefined;
  const medal = result?.medal ?? 0;
  // Points that fall with the clock are played for the best medal that is left.
  const left = run && game.pointsLeft?.(run.state);
  const bestLeft = marks.findLastIndex((mark) => mark <= (left ?? 0));
  const next = left === undefined ? Math.min(medal, 2) : Math.max(0, bestLeft);
  return {
    text: t('{0} at {1}', medalName(next + 1) ?? '', marks[next] ?? 0),
    isMet: medal > next,
  };
}

/** All that the run has reached so far. */
export function featsOf(now: Shown): string[] {
  const { result } = now;
  if (!result) return [];
  return [
    medalName(result.medal ?? 0),
    now.verdict === 'beaten' && t('You beat {0}', targetOf(now) ?? ''),
    isRecord(result, now.standings) &&
      (result.day === undefined ? t('New record') : t('Best today')),
  ].filter((feat) => typeof feat === 'string');
}

export function challengeLine({ gameId, standings }: Shown, run: RunView): string | undefined {
  const { day, marks, targets, seed } = run.deal;
  if (day === undefined && !targets) return undefined;
  const part = CHALLENGE_GAMES.indexOf(gameId) + 1;
  const count = (marks ? CHALLENGE_GAMES : partsOfLine(targets)).length;
  const { tries, ids } = partOn(standings.challenge, gameId, seed);
  const attempt = tries + Number(!ids.includes(run.id));
  return [
    day === dayOf(new Date()) ? t("Today's challenge") : t('Challenge of {0}', formatDay(seed)),
    (marks ?? targets) && t('part {0} of {1}', part, count),
    marks && attempt > 1 && t('try {0}', attempt),
  ]
    .filter(Boolean)
    .join(' · ');
}
