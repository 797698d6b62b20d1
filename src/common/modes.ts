import { t } from '@vscode/l10n';
import { plural } from './language';

export const RANKINGS = ['points', 'times', 'daily'] as const;
/** Most points first; least milliseconds first; or the most points of each day. */
export type Ranking = (typeof RANKINGS)[number];

/** One choice for each of a game's options, by the option's name. */
export type Choices = Readonly<Record<string, string>>;

/** A way to play a game, with its own score tables. Its id and code are stored, and never change. */
export interface Mode {
  readonly id: string;
  /** Its number in a game code. */
  readonly code: number;
  readonly ranking: Ranking;
  /** Looked up on use, once the translations are loaded. */
  readonly label: () => string;
  /** How it differs from the standard game, in a line. */
  readonly help?: () => string;
  /** The places of its tables, where the ledger has no room for ten. */
  readonly places?: number;
  /** A challenge is played by the rules of another mode, which depends on the date. */
  readonly onDay?: (day: number) => Mode;
  /** Absent in a mode that the options do not lead to. */
  readonly choices?: Choices;
  /** In such a mode, the choices that the options show, and start from. */
  readonly playedAs?: Choices;
  /** A run is won once it has solved this many. */
  readonly levels?: number;
}

export interface Option {
  readonly name: string;
  readonly label: () => string;
  /** The label of each choice. */
  readonly choices: Readonly<Record<string, () => string>>;
}

export const CHALLENGE = 'challenge';
const FEW_PLACES = 5;

export const STANDARD: Mode = {
  ...pointsMode('standard', 0, () => t('Standard')),
  choices: { rules: 'standard' },
};
export const CAMPAIGN: Mode = {
  ...pointsMode('campaign', 0, () => t('Campaign')),
  levels: 3,
  playedAs: { size: '3', moves: 'swap' },
};

export const GRID_TWISTS = [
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
export const TRAIL_RUSH = twist(
  'rush',
  1,
  () => t('Rush'),
  () => t('One minute. Doughnuts shrink away, and each in a row is worth more.'),
);
export const RALLY = twist(
  'rally',
  2,
  () => t('Rally'),
  () => t('A boosted row counts double, and brushing past a bar adds one.'),
);
export const PUZZLE_SPRINT: Mode = {
  ...pointsMode('sprint', 9, () => t('Sprint')),
  help: () => t('Swap neighbours. A second costs 1 point, a move over par 3.'),
  places: FEW_PLACES,
};

export function challenge(code: number, modes: readonly [Mode, ...Mode[]]): Mode {
  const onDay = (day: number): Mode => modes[day % modes.length] ?? modes[0];
  return { id: CHALLENGE, code, ranking: 'daily', label: () => t('Challenge'), onDay, places: 7 };
}

/** The first release's challenge, which its codes and scores name. */
export function plainDaily(code: number, mode: Mode): Mode {
  const label = (): string => t('Daily challenge');
  return { id: 'daily', code, ranking: 'daily', label, onDay: () => mode };
}

export function rulesOption(twists: readonly Mode[]): Option {
  const choices = Object.fromEntries([STANDARD, ...twists].map(({ id, label }) => [id, label]));
  return { name: 'rules', label: () => t('Mode'), choices };
}

export const GRID_OPTIONS: readonly Option[] = [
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

export const GRID_MODES = [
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

export const PUZZLE_SIZES = [3, 4, 5, 6];

export const PUZZLE_OPTIONS: readonly Option[] = [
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

export const PUZZLE_MODES = [
  puzzleMode('3.swap', 1, { size: '3', moves: 'swap' }),
  puzzleMode('3.slide', 2, { size: '3', moves: 'slide' }),
  puzzleMode('4.swap', 3, { size: '4', moves: 'swap' }),
  puzzleMode('4.slide', 4, { size: '4', moves: 'slide' }),
  puzzleMode('5.swap', 5, { size: '5', moves: 'swap' }),
  puzzleMode('5.slide', 6, { size: '5', moves: 'slide' }),
  puzzleMode('6.swap', 7, { size: '6', moves: 'swap' }),
  puzzleMode('6.slide', 8, { size: '6', moves: 'slide' }),
] as const;

export const JIGSAW_MODES = [
  jigsawMode('24', 0),
  jigsawMode('12', 1),
  jigsawMode('48', 2),
  jigsawMode('100', 3),
  jigsawMode('300', 4),
] as const;

export const JIGSAW_OPTIONS: readonly Option[] = [
  {
    name: 'pieces',
    label: () => t('Pieces'),
    choices: Object.fromEntries(JIGSAW_MODES.map(({ id }) => [id, () => id])),
  },
];

function jigsawMode(pieces: string, code: number): Mode {
  const label = (): string => plural(t('one: {0} piece | other: {0} pieces'), Number(pieces));
  return { id: pieces, code, ranking: 'times', label, places: 3, choices: { pieces } };
}

function pointsMode(id: string, code: number, label: () => string): Mode {
  return { id, code, ranking: 'points', label };
}

/** A mode with a rule of its own, and one size and speed. */
function twist(id: string, code: number, label: () => string, help: () => string): Mode {
  return { ...pointsMode(id, code, label), help, places: FEW_PLACES, choices: { rules: id } };
}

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

function puzzleMode(id: string, code: number, choices: Choices): Mode {
  return { id, code, ranking: 'times', label: () => labelOf(PUZZLE_OPTIONS, choices), choices };
}

function labelOf(options: readonly Option[], chosen: Choices): string {
  return options.map(({ name, choices }) => choices[chosen[name] ?? '']?.()).join(', ');
}
