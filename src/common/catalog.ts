import { t } from '@vscode/l10n';
import * as v from 'valibot';
import {
  CAMPAIGN,
  challenge,
  GRID_TWISTS,
  JIGSAW_MODES,
  JIGSAW_OPTIONS,
  plainDaily,
  PUZZLE_SPRINT,
  RALLY,
  rulesOption,
  TRAIL_RUSH,
  GRID_MODES,
  GRID_OPTIONS,
  type Mode,
  type Option,
  PUZZLE_MODES,
  PUZZLE_OPTIONS,
  STANDARD,
} from './modes';

export interface GameInfo {
  /** Its number in a game code. That and its id are stored, and never change. */
  readonly code: number;
  readonly title: () => string;
  /** What it is, in a few words. */
  readonly summary: (hasCamera: boolean) => string;
  readonly command: string;
  /** The folder of `webview/games` that plays it. */
  readonly folder: string;
  /** Its command deals the first, or the one last chosen if the options lead to the first. */
  readonly modes: readonly [Mode, ...Mode[]];
  readonly options?: readonly Option[];
  /** It has hints, and its runs leave no ghost. */
  readonly isTurnBased?: boolean;
  /** Its command takes an image, and without one has Arcade pick one. */
  readonly picksImage?: boolean;
}

const CATALOG = {
  snake: {
    code: 0,
    title: () => t('Snake'),
    summary: (hasCamera) => (hasCamera ? t('By hand, on a grid') : t('Mouse or keys')),
    command: 'arcade.playSnake',
    folder: 'snake',
    modes: [...GRID_MODES, ...GRID_TWISTS],
    options: GRID_OPTIONS,
  },
  classic: {
    code: 1,
    title: () => t('Snake (Classic)'),
    summary: () => t('By keys'),
    command: 'arcade.playClassicSnake',
    folder: 'snake',
    modes: [
      ...GRID_MODES,
      ...GRID_TWISTS,
      challenge(23, GRID_TWISTS),
      plainDaily(18, GRID_MODES[0]),
    ],
    options: GRID_OPTIONS,
  },
  trail: {
    code: 2,
    title: () => t('Snake (Trail)'),
    summary: (hasCamera) => (hasCamera ? t('Hand or mouse') : t('Free, by mouse')),
    command: 'arcade.playTrailSnake',
    folder: 'trail',
    modes: [STANDARD, TRAIL_RUSH],
    options: [rulesOption([TRAIL_RUSH])],
  },
  puzzle: {
    code: 3,
    title: () => t('Picture Puzzle'),
    summary: () => t('Your images'),
    command: 'arcade.playPuzzle',
    folder: 'puzzle',
    modes: [CAMPAIGN, ...PUZZLE_MODES, PUZZLE_SPRINT, challenge(10, [PUZZLE_SPRINT])],
    options: PUZZLE_OPTIONS,
    isTurnBased: true,
  },
  jigsaw: {
    code: 5,
    title: () => t('Jigsaw'),
    summary: () => t('12 to 300 pieces'),
    command: 'arcade.playJigsaw',
    folder: 'jigsaw',
    modes: JIGSAW_MODES,
    options: JIGSAW_OPTIONS,
    isTurnBased: true,
    picksImage: true,
  },
  racer: {
    code: 4,
    title: () => t('Racer'),
    summary: () => t('Dodge on LEDs'),
    command: 'arcade.playRacer',
    folder: 'racer',
    modes: [STANDARD, RALLY, challenge(3, [RALLY]), plainDaily(1, STANDARD)],
    options: [rulesOption([RALLY])],
  },
} satisfies Record<string, GameInfo>;

export type GameId = keyof typeof CATALOG;
export const GAMES: Readonly<Record<GameId, GameInfo>> = CATALOG;
export const GAME_IDS = Object.keys(GAMES) as GameId[];
export const GameIdSchema = v.picklist(GAME_IDS);

/** The parts of today's challenge, in order. */
export const CHALLENGE_GAMES: readonly GameId[] = ['classic', 'racer', 'puzzle'];

/** Undefined for a game or a mode that only a later release has. */
export function findMode(game: string, id: unknown): Mode | undefined {
  return v.is(GameIdSchema, game) ? GAMES[game].modes.find((mode) => mode.id === id) : undefined;
}

export function modeOf(game: string, id: string): Mode {
  const mode = findMode(game, id);
  if (!mode) throw new RangeError(`${game} has no mode ${id}.`);
  return mode;
}
