import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { CAMPAIGN, DAILY, GRID_VARIATIONS, PUZZLE_VARIATIONS, STANDARD } from './modes';

export interface GameInfo {
  /** Looked up on use, once the translations are loaded. */
  readonly title: () => string;
  readonly command: string;
  /** The folder of `webview/games` that plays it. */
  readonly folder: string;
  /** The default comes first. Game codes hold a position in this list, so only append. */
  readonly variations: readonly [string, ...string[]];
}

/** Game codes hold a position in this list, so only append. */
export const GAMES = {
  snake: {
    title: () => t('Snake'),
    command: 'arcade.playSnake',
    folder: 'snake',
    variations: GRID_VARIATIONS,
  },
  classic: {
    title: () => t('Snake (Classic)'),
    command: 'arcade.playClassicSnake',
    folder: 'snake',
    variations: [...GRID_VARIATIONS, DAILY],
  },
  trail: {
    title: () => t('Snake (Trail)'),
    command: 'arcade.playTrailSnake',
    folder: 'trail',
    variations: [STANDARD],
  },
  puzzle: {
    title: () => t('Picture Puzzle'),
    command: 'arcade.playPuzzle',
    folder: 'puzzle',
    variations: [CAMPAIGN, ...PUZZLE_VARIATIONS],
  },
  racer: {
    title: () => t('Racer'),
    command: 'arcade.playRacer',
    folder: 'racer',
    variations: [STANDARD, DAILY],
  },
} satisfies Record<string, GameInfo>;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export const GameIdSchema = v.picklist(GAME_IDS);

export function hasVariation(game: GameId, variation: string): boolean {
  return GAMES[game].variations.some((known) => known === variation);
}
