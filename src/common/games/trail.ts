import { t } from '@vscode/l10n';
import { type GameEntry, rulesOption, STANDARD, twist } from '../modes';

export const TRAIL_RUSH = twist('rush', 1, () => [
  t('Rush'),
  t('One minute. Doughnuts shrink away, and each in a row is worth more.'),
]);

export const TRAIL: GameEntry = {
  code: 2,
  title: () => t('Snake (Trail)'),
  summary: (hasCamera) => (hasCamera ? t('Hand or mouse') : t('Free, by mouse')),
  command: 'arcade.playTrailSnake',
  folder: 'trail',
  modes: [STANDARD, TRAIL_RUSH],
  options: [rulesOption([TRAIL_RUSH])],
};
