import { t } from '@vscode/l10n';
import { challenge, type GameEntry, plainDaily, rulesOption, STANDARD, twist } from '../modes';

export const RALLY = twist('rally', 2, () => [
  t('Rally'),
  t('A boosted row counts double, and brushing past a bar adds one.'),
]);

export const RACER: GameEntry = {
  code: 4,
  title: () => t('Racer'),
  summary: () => t('8×8 LEDs'),
  art: `<path fill="#101116" d="M0 0h64v40H0z"/><g stroke-width="6" stroke-linecap="round" stroke-dasharray="0 8">
    <path d="M4 4h57M4 12h57M4 20h57M4 28h57M4 36h57" stroke="#24262f"/>
    <path d="M4 4v9M60 4v9M4 36h1M60 36h1" stroke="#6b6bff"/><path d="M12 4h17M36 20h17" stroke="#ff4040"/></g>
    <circle cx="28" cy="28" r="5.5" fill="#9be83a" opacity=".25"/><circle cx="28" cy="28" r="3.6" fill="#9be83a"/><path d="M28 25.5l2 4.5-2-1-2 1z" fill="#101116"/>`,
  command: 'arcade.playRacer',
  folder: 'racer',
  modes: [STANDARD, RALLY, challenge(3, [RALLY]), plainDaily(1, STANDARD)],
  options: [rulesOption([RALLY])],
  challengePart: { place: 2, sign: '🏁' },
};
