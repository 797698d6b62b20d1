import { t } from '@vscode/l10n';
import { challenge, type GameEntry, type Mode, pointsMode } from '../modes';

export const NONOGRAM_SIZES = [10, 15, 20];

export const NONOGRAM_SPRINT: Mode = {
  ...pointsMode('sprint', 3, () => t('Sprint')),
  help: () => t('Fill the runs that the numbers give. A second costs 1 point.'),
};

export const NONOGRAM: GameEntry = {
  code: 6,
  title: () => t('Nonogram'),
  summary: () => t('Logic'),
  art: `<path fill="#f6efdf" d="M0 0h64v40H0z"/><path fill="#e4d8bb" d="M0 0h64v10H22v30H0z"/>
    <path fill="#d9486b" d="M28 10h6v6h6v-6h6v6h6v12h-6v6h-6v6h-6v-6h-6v-6h-6V16h6z"/>
    <path d="M22 10v30m6-30v30m6-30v30m6-30v30m6-30v30m6-30v30m6-30v30M22 10h42M22 16h42M22 22h42M22 28h42M22 34h42" stroke="#2b3a67" stroke-width=".5" opacity=".55"/>
    <path d="M23.7 11.7l2.6 2.6m0-2.6l-2.6 2.6m12-2.6l2.6 2.6m0-2.6l-2.6 2.6M15 11.3v3.4m4-3.4v3.4M20 17.3h-2.2V19h1.4a.85.85 0 0 1 0 1.7h-1.6M20 23.3h-2.2V25h1.4a.85.85 0 0 1 0 1.7h-1.6M17.8 29.3H20l-1.2 1.5a1 1 0 1 1-1.2 1.7M19 35.3v3.4M23.9 5a1.1 1.1 0 1 1 2 .6L24 8h2.3M31.6 8V4l-2 2.7h2.9M37.6 8V4l-2 2.7h2.9M43.6 8V4l-2 2.7h2.9M47.9 5a1.1 1.1 0 1 1 2 .6L48 8h2.3" fill="none" stroke="#2b3a67" stroke-width=".8" stroke-linecap="round" stroke-linejoin="round"/>`,
  command: 'arcade.playNonogram',
  folder: 'nonogram',
  modes: [
    sized(15, 0),
    sized(10, 1),
    sized(20, 2),
    NONOGRAM_SPRINT,
    challenge(4, [NONOGRAM_SPRINT]),
  ],
  options: [
    {
      name: 'size',
      label: () => t('Size'),
      choices: Object.fromEntries(NONOGRAM_SIZES.map((size) => [size, () => `${size}×${size}`])),
    },
  ],
  isTurnBased: true,
  picksImage: true,
  playsShapes: true,
  challengePart: { place: 4, sign: '🔳' },
};

function sized(size: number, code: number): Mode {
  const label = (): string => `${size}×${size}`;
  return { id: `${size}`, code, ranking: 'times', label, choices: { size: `${size}` } };
}
