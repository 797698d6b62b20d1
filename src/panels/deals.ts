import { findMode, type GameId, GAMES } from '../common/catalog';
import { type Deal, freshDeal } from '../common/deal';
import type { ImageFile } from '../common/images';
import type { Keep } from '../common/messages';
import { PUZZLE_MODES } from '../common/modes';
import type { Preferences } from './preferences';

/** What a command deals, and which run it leaves in place rather than do so. */
export interface Wish {
  readonly deal: Deal;
  readonly keep: Keep;
}

export function wishForGame(preferences: Preferences, game: GameId, mode?: string): Wish {
  const named = findMode(game, mode);
  if (named) return { deal: freshDeal(game, named.id), keep: 'unfinishedAlike' };
  const [first] = GAMES[game].modes;
  const usual = (first.choices && preferences.chosenMode(game)) ?? first;
  return { deal: freshDeal(game, usual.id), keep: 'unfinished' };
}

export function wishForImage(preferences: Preferences, image: ImageFile): Wish {
  const { id } = preferences.chosenMode('puzzle') ?? PUZZLE_MODES[0];
  return { deal: { ...freshDeal('puzzle', id), image }, keep: 'unfinishedAlike' };
}
