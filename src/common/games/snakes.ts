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
  twist(
    'blocks',
    19,
    () => t('Blocks'),
    () => t('Every second apple leaves a block behind.'),
  ),
  twist(
    'portals',
    20,
    () => t('Portals'),
    () => t('Eat one apple, and come out at the other.'),
  ),
  twist(
    'poison',
    21,
    () => t('Poison'),
    () => t('A toadstool costs three cells and a point.'),
  ),
  twist(
    'rush',
    22,
    () => t('Rush'),
    () => t('One minute, five apples. A crash costs three seconds.'),
  ),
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

const GRID_MODES = [
  gridMode('normal.medium.solid', 0, { speed: 'normal', board: 'medium', walls: 'solid' }),
  gridMode('slow.small.solid', 1, { speed: 'slow', board: 'small', walls: 'solid' }),
  gridMode('slow.small.wrap', 2, { speed: 'slow', board: 'small', walls: 'wrap' }),
  gridMode('slow.medium.solid', 3, { speed: 'slow', board: 'medium', walls: 'solid' }),
  gridMode('slow.medium.wrap', 4, { speed: 'slow', board: 'medium', walls: 'wrap' }),
  gridMode('slow.large.solid', 5, { speed: 'slow', board: 'large', walls: 'solid' }),
  gridMode('slow.large.wrap', 6, { speed: 'slow', board: 'large', walls: 'wrap' }),
  gridMode('normal.small.solid', 7, { speed: 'normal', board: 'small', walls: 'solid' }),
  gridMode('normal.small.wrap', 8, { speed: 'normal', board: 'small', walls: 'wrap' }),
  gridMode('normal.medium.wrap', 9, { speed: 'normal', board: 'medium', walls: 'wrap' }),
  gridMode('normal.large.solid', 10, { speed: 'normal', board: 'large', walls: 'solid' }),
  gridMode('normal.large.wrap', 11, { speed: 'normal', board: 'large', walls: 'wrap' }),
  gridMode('fast.small.solid', 12, { speed: 'fast', board: 'small', walls: 'solid' }),
  gridMode('fast.small.wrap', 13, { speed: 'fast', board: 'small', walls: 'wrap' }),
  gridMode('fast.medium.solid', 14, { speed: 'fast', board: 'medium', walls: 'solid' }),
  gridMode('fast.medium.wrap', 15, { speed: 'fast', board: 'medium', walls: 'wrap' }),
  gridMode('fast.large.solid', 16, { speed: 'fast', board: 'large', walls: 'solid' }),
  gridMode('fast.large.wrap', 17, { speed: 'fast', board: 'large', walls: 'wrap' }),
] as const;

export const SNAKE: GameEntry = {
  code: 0,
  title: () => t('Snake'),
  summary: (hasCamera) => (hasCamera ? t('By hand, on a grid') : t('Mouse or keys')),
  command: 'arcade.playSnake',
  folder: 'snake',
  modes: [...GRID_MODES, ...GRID_TWISTS],
  options: GRID_OPTIONS,
};

export const CLASSIC: GameEntry = {
  ...SNAKE,
  code: 1,
  title: () => t('Snake (Classic)'),
  summary: () => t('By keys'),
  command: 'arcade.playClassicSnake',
  modes: [...SNAKE.modes, challenge(23, GRID_TWISTS), plainDaily(18, GRID_MODES[0])],
  challengePart: 1,
};

/** Its label names only the choices that differ from the standard, to fit in the sidebar. */
function gridMode(id: string, code: number, chosen: Choices): Mode {
  const choices: Choices = { ...STANDARD.choices, ...chosen };
  const label = (): string =>
    labelOf(
      GRID_OPTIONS.filter(({ name }) => choices[name] !== GRID_MODES[0].choices?.[name]),
      choices,
    ) || t('Standard');
  return { ...pointsMode(id, code, label), choices };
}
