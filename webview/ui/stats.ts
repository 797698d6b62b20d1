import { t } from '@vscode/l10n';
import { formatClock } from '../../src/common/clock';
import { formatTime } from '../../src/common/results';
import type { Stat } from './view';

export const URGENT_SECONDS = 10;

/** Tenths decide records, but would flicker all through the game. */
export function clockStat(ms: number, hasStopped: boolean): Stat {
  return { label: t('Time'), value: hasStopped ? formatTime(ms) : formatClock(ms / 1000) };
}

export function doneStat(percent: number): Stat {
  return { label: t('Done'), value: t('{0}%', percent) };
}

export function countdownStat(leftMs: number | undefined): Stat[] {
  if (leftMs === undefined) return [];
  const seconds = Math.ceil(leftMs / 1000);
  return [
    { label: t('Time left'), value: formatClock(seconds), urgent: seconds <= URGENT_SECONDS },
  ];
}
