import { t } from '@vscode/l10n';
import { GAMES, modeOf } from '../common/catalog';
import { partDayOf } from '../common/challenge';
import type { Shelved } from '../common/frontDoor';
import { imageLabel } from '../common/images';
import { keyOf, type RunRecord } from './record';

/** A run as the player is told of it. */
export function shelvedOf(record: RunRecord): Shelved {
  const { game, deal, result, percentDone, thumbnail, imageName = deal.image?.name ?? '' } = record;
  const done = percentDone === undefined ? undefined : t('{0}% done', percentDone);
  const progress = result?.score ? t('Score {0}', result.score) : done;
  const details = [progress ?? '', modeOf(game, deal.mode).label(), imageLabel(imageName)];
  return {
    key: keyOf(record),
    game,
    details: details.filter(Boolean),
    day: partDayOf(deal),
    percentDone,
    thumbnail,
  };
}

export function describeRun(record: RunRecord): string {
  return [GAMES[record.game].title(), ...shelvedOf(record).details].join(', ');
}
