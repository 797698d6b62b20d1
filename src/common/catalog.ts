import * as v from 'valibot';
import { JIGSAW } from './games/jigsaw';
import { NONOGRAM } from './games/nonogram';
import { PUZZLE } from './games/puzzle';
import { RACER } from './games/racer';
import { CLASSIC, SNAKE } from './games/snakes';
import { TRAIL } from './games/trail';
import type { Mode, Option } from './modes';

/** A new player's first game comes first. */
export const GAMES = {
  snake: SNAKE,
  classic: CLASSIC,
  trail: TRAIL,
  puzzle: PUZZLE,
  jigsaw: JIGSAW,
  nonogram: NONOGRAM,
  racer: RACER,
};
export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];
export const GameIdSchema = v.picklist(GAME_IDS);

const partOf = (game: GameId): number => GAMES[game].challengePart?.place ?? 0;
export const CHALLENGE_GAMES = GAME_IDS.filter(partOf).sort((a, b) => partOf(a) - partOf(b));

/** Undefined for a game or a mode that only a later release has. */
export function findMode(game: string, id: unknown): Mode | undefined {
  return v.is(GameIdSchema, game) ? GAMES[game].modes.find((mode) => mode.id === id) : undefined;
}

/** Those that a mode has, each with its choice. */
export function optionsOf(game: GameId, id: string): (Option & { readonly chosen: string })[] {
  const { choices, playedAs } = modeOf(game, id);
  return (GAMES[game].options ?? []).flatMap((option) => {
    const chosen = (choices ?? playedAs)?.[option.name];
    return chosen === undefined ? [] : { ...option, chosen };
  });
}

export function modeOf(game: string, id: string): Mode {
  const mode = findMode(game, id);
  if (!mode) throw new RangeError(`${game} has no mode ${id}.`);
  return mode;
}
