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
  summary: () => t('Your images'),
  command: 'arcade.playPuzzle',
  imageCommand: 'arcade.puzzleImage',
  folder: 'puzzle',
  modes: [CAMPAIGN, ...PUZZLE_MODES, PUZZLE_SPRINT, challenge(10, [PUZZLE_SPRINT])],
  options: OPTIONS,
  isTurnBased: true,
  challengePart: 3,
};

function singleMode(size: number, moves: string, code: number): Mode {
  const choices = { size: `${size}`, moves };
  const label = (): string => labelOf(OPTIONS, choices);
  return { id: `${size}.${moves}`, code, ranking: 'times', label, choices };
}
