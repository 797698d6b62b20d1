import { t } from '@vscode/l10n';
import { challenge, type GameEntry, plainDaily, rulesOption, STANDARD, twist } from '../modes';

export const RALLY = twist('rally', 2, () => [
  t('Rally'),
  t('A boosted row counts double, and brushing past a bar adds one.'),
]);

export const RACER: GameEntry = {
  code: 4,
  title: () => t('Racer'),
  summary: () => t('Dodge on LEDs'),
  command: 'arcade.playRacer',
  folder: 'racer',
  modes: [STANDARD, RALLY, challenge(3, [RALLY]), plainDaily(1, STANDARD)],
  options: [rulesOption([RALLY])],
  challengePart: 2,
};
