import { t } from '@vscode/l10n';
import { GAMES, modeOf } from '../common/catalog';
import { imageLabel } from '../common/images';
import { row, type Row } from '../scores/rows';
import { keyOf, type RunRecord } from './record';

/** Continue, which goes on with the latest run, and under it the whole shelf. */
export function shelfRows(latestFirst: readonly RunRecord[]): Row[] {
  const children = latestFirst.map(rowOf);
  const [latest] = children;
  if (!latest) return [];
  const { label, plays, click } = latest;
  const icon = { codicon: 'debug-continue' };
  return [
    row({
      id: 'continue',
      label: t('Continue'),
      details: [label],
      icon,
      plays,
      click,
      isOpen: true,
      children,
    }),
  ];
}

export function rowOf(record: RunRecord): Row {
  const { game, deal, result, percentDone, imageName = deal.image?.name ?? '' } = record;
  const done = percentDone === undefined ? undefined : t('{0}% done', percentDone);
  const progress = result?.score ? t('Score {0}', result.score) : done;
  return row({
    id: `continue/${keyOf(record)}`,
    label: GAMES[game].title(),
    details: [imageLabel(imageName), progress ?? '', modeOf(game, deal.mode).label()].filter(
      Boolean,
    ),
    icon: { game },
    plays: { game, run: keyOf(record) },
    click: 'arcade.playListed',
    canDiscard: true,
  });
}
