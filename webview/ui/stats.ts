import { t } from '@vscode/l10n';
import { formatClock } from '../../src/common/clock';
import type { Stat } from './view';

export const URGENT_SECONDS = 10;

export function countdownStat(leftMs: number | undefined): Stat[] {
  if (leftMs === undefined) return [];
  const seconds = Math.ceil(leftMs / 1000);
  return [
    { label: t('Time left'), value: formatClock(seconds), urgent: seconds <= URGENT_SECONDS },
  ];
}
