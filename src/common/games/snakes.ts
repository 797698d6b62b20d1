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

const CHEQUER = `<path d="M0 4h64M8 12h64M0 20h64M8 28h64M0 36h64" stroke="#fff" stroke-opacity=".05" stroke-width="8" stroke-dasharray="8"/>`;
const eyes = (x: number, y: number): string =>
  `<path d="M${x} ${y - 1.8}h0m0 3.6h0" stroke="#10142b" stroke-width="2" stroke-linecap="round"/>`;

export const SNAKE: GameEntry = {
  code: 0,
  title: () => t('Snake'),
  summary: (hasCamera) => (hasCamera ? t('By hand') : t('On a grid')),
  art: `<path fill="#17333a" d="M0 0h64v40H0z"/>${CHEQUER}
    <path d="M8 32h16V12h12" fill="none" stroke="#2f74ff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
    <circle cx="36" cy="12" r="4.6" fill="#22e0f2"/>${eyes(37, 12)}
    <circle cx="48" cy="12" r="3" fill="#ffd21f"/>
    <path d="M45.5 40l-5-6.5a2 2 0 0 1 3-2.5l2.5 2.5V21a2 2 0 0 1 4 0v7.5h6a3 3 0 0 1 3 3L58 40z" fill="#f4f7fb"/>`,
  command: 'arcade.playSnake',
  folder: 'snake',
  modes: [USUAL, ...VARIATIONS, ...GRID_TWISTS],
  options: GRID_OPTIONS,
};

export const CLASSIC: GameEntry = {
  ...SNAKE,
  code: 1,
  title: () => t('Snake (Classic)'),
  shortTitle: () => t('Classic'),
  summary: () => t('By keys'),
  art: `<path fill="#27361a" d="M0 0h64v40H0z"/>${CHEQUER}
    <path d="M4 32h12V8h10v24h10V20h6" fill="none" stroke="#2fb344" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
    <circle cx="42" cy="20" r="4" fill="#6fe06a"/>${eyes(43, 20)}
    <circle cx="47" cy="9.5" r="3.4" fill="#f03e3e"/><path d="M47 6.5q0-3 3-3q0 3-3 3" fill="#6fe06a"/>`,
  command: 'arcade.playClassicSnake',
  modes: [...SNAKE.modes, challenge(23, GRID_TWISTS), plainDaily(18, USUAL)],
  challengePart: { place: 1, sign: '🐍' },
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
