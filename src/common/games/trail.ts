import { t } from '@vscode/l10n';
import { type GameEntry, rulesOption, STANDARD, twist } from '../modes';

export const TRAIL_RUSH = twist('rush', 1, () => [
  t('Rush'),
  t('One minute. Doughnuts shrink away, and each in a row is worth more.'),
]);

export const TRAIL: GameEntry = {
  code: 2,
  title: () => t('Snake (Trail)'),
  shortTitle: () => t('Trail'),
  summary: () => t('With no grid'),
  art: `<path fill="#251d3d" d="M0 0h64v40H0z"/>
    <path d="M5 20C9 6 20 5 21 17s10 19 16 9" fill="none" stroke="#f0453e" stroke-width="4" stroke-linecap="round"/>
    <circle cx="38" cy="24" r="4.4" fill="#4ccb5f"/><path d="M37 22h0m3.2 1.6h0" stroke="#10142b" stroke-width="2" stroke-linecap="round"/>
    <circle cx="46" cy="11" r="4" fill="none" stroke="#e9b26b" stroke-width="4.6"/><circle cx="46" cy="11" r="3.8" fill="none" stroke="#ff8fcb" stroke-width="3"/>`,
  command: 'arcade.playTrailSnake',
  folder: 'trail',
  modes: [STANDARD, TRAIL_RUSH],
  options: [rulesOption([TRAIL_RUSH])],
};
