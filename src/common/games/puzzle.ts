import { t } from '@vscode/l10n';
import { challenge, type GameEntry, labelOf, type Mode, type Option, pointsMode } from '../modes';

export const CAMPAIGN: Mode = {
  ...pointsMode('campaign', 0, () => t('Campaign')),
  levels: 3,
  playedAs: { size: '3', moves: 'swap' },
};

export const PUZZLE_SPRINT: Mode = {
  ...pointsMode('sprint', 9, () => t('Sprint')),
  help: () => t('Swap neighbours. A second costs 1 point, a move over par 3.'),
};

export const PUZZLE_SIZES = [3, 4, 5, 6];

const OPTIONS: readonly Option[] = [
  {
    name: 'size',
    label: () => t('Size'),
    choices: Object.fromEntries(PUZZLE_SIZES.map((size) => [size, () => `${size}×${size}`])),
  },
  {
    name: 'moves',
    label: () => t('Mode'),
    choices: { swap: () => t('Swap'), slide: () => t('Slide') },
  },
];

export const PUZZLE_MODES = PUZZLE_SIZES.flatMap((size, index) => [
  singleMode(size, 'swap', 2 * index + 1),
  singleMode(size, 'slide', 2 * index + 2),
]);

export const PUZZLE: GameEntry = {
  code: 3,
  title: () => t('Picture Puzzle'),
  shortTitle: () => t('Puzzle'),
  summary: () => t('Swap tiles'),
  art: `<path fill="#8fd0f7" d="M0 0h64v40H0z"/><path d="M0 40V27L16 9l14 16 9-7 25 16v6z" fill="#6a5bc4"/><path d="M16 9l5 5.7-5 2-5-2z" fill="#fff"/>
    <path d="M0 40v-6q20-7 38-2t26-1v9z" fill="#58b85c"/><path d="M42 0h22v13H42z" fill="#17333a"/>
    <path d="M21.5 0v40M42.5 0v40M0 13.3h64M0 26.7h64" stroke="#17333a"/>
    <g transform="rotate(-12 45 11)"><rect x="34" y="4" width="21" height="13" rx="1" fill="#8fd0f7" stroke="#fff"/><circle cx="45" cy="10.5" r="4" fill="#ffd23f"/></g>`,
  command: 'arcade.playPuzzle',
  imageCommand: 'arcade.puzzleImage',
  folder: 'puzzle',
  modes: [CAMPAIGN, ...PUZZLE_MODES, PUZZLE_SPRINT, challenge(10, [PUZZLE_SPRINT])],
  options: OPTIONS,
  isTurnBased: true,
  challengePart: { place: 3, sign: '🧩' },
};

function singleMode(size: number, moves: string, code: number): Mode {
  const choices = { size: `${size}`, moves };
  const label = (): string => labelOf(OPTIONS, choices);
  return { id: `${size}.${moves}`, code, ranking: 'times', label, choices };
}
