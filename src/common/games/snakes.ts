import { t } from '@vscode/l10n';
import {
  challenge,
  type Choices,
  type GameEntry,
  labelOf,
  type Mode,
  type Option,
  plainDaily,
  pointsMode,
  rulesOption,
  STANDARD,
  twist,
} from '../modes';

const GRID_TWISTS = [
  twist('blocks', 19, () => [t('Blocks'), t('Every second apple leaves a block behind.')]),
  twist('portals', 20, () => [t('Portals'), t('Eat one apple, and come out at the other.')]),
  twist('poison', 21, () => [t('Poison'), t('A toadstool costs three cells and a point.')]),
  twist('rush', 22, () => [t('Rush'), t('One minute, five apples. A crash costs three seconds.')]),
] as const;

const GRID_OPTIONS: readonly Option[] = [
  rulesOption(GRID_TWISTS),
  {
    name: 'speed',
    label: () => t('Speed'),
    choices: { slow: () => t('Slow'), normal: () => t('Normal'), fast: () => t('Fast') },
  },
  {
    name: 'board',
    label: () => t('Board'),
    choices: { small: () => t('Small'), medium: () => t('Medium'), large: () => t('Large') },
  },
  {
    name: 'walls',
    label: () => t('Walls'),
    choices: { solid: () => t('Solid'), wrap: () => t('Wrap') },
  },
];

const USUAL = gridMode('normal.medium.solid', 0);
/** Their order gives their codes. */
const VARIATIONS = ['slow', 'normal', 'fast']
  .flatMap((speed) => ['small', 'medium', 'large'].map((board) => `${speed}.${board}`))
  .flatMap((start) => [`${start}.solid`, `${start}.wrap`])
  .filter((id) => id !== USUAL.id)
  .map((id, at) => gridMode(id, at + 1));

export const SNAKE: GameEntry = {
  code: 0,
  title: () => t('Snake'),
  summary: (hasCamera) => (hasCamera ? t('By hand, on a grid') : t('Mouse or keys')),
  command: 'arcade.playSnake',
  folder: 'snake',
  modes: [USUAL, ...VARIATIONS, ...GRID_TWISTS],
  options: GRID_OPTIONS,
};

export const CLASSIC: GameEntry = {
  ...SNAKE,
  code: 1,
  title: () => t('Snake (Classic)'),
  summary: () => t('By keys'),
  command: 'arcade.playClassicSnake',
  modes: [...SNAKE.modes, challenge(23, GRID_TWISTS), plainDaily(18, USUAL)],
  challengePart: 1,
};

/** Its label names only the choices that differ from the standard, to fit in the sidebar. */
function gridMode(id: string, code: number): Mode {
  const [speed = '', board = '', walls = ''] = id.split('.');
  const choices: Choices = { ...STANDARD.choices, speed, board, walls };
  const label = (): string =>
    labelOf(
      GRID_OPTIONS.filter(({ name }) => choices[name] !== USUAL.choices?.[name]),
      choices,
    ) || t('Standard');
  return { ...pointsMode(id, code, label), choices };
}
