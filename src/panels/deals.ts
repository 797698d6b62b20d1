import { findMode, type GameId, GAMES } from '../common/catalog';
import { type Deal, freshDeal, type Subject } from '../common/deal';
import type { Keep } from '../common/messages';
import type { Preferences } from './preferences';

/** What a command deals, and which run it leaves in place rather than do so. */
export interface Wish {
  readonly deal: Deal;
  readonly keep: Keep;
}

export function wishForGame(preferences: Preferences, game: GameId, mode?: string): Wish {
  const named = findMode(game, mode);
  const [first] = GAMES[game].modes;
  const { id } = named ?? (first.choices && preferences.chosenMode(game)) ?? first;
  const deal = { ...freshDeal(game, id), ...(GAMES[game].picksImage && { another: true }) };
  return { deal, keep: named ? 'unfinishedAlike' : 'unfinished' };
}

export function wishForImage(preferences: Preferences, game: GameId, subject: Subject): Wish {
  const { modes } = GAMES[game];
  const { id } = preferences.chosenMode(game) ?? modes.find(({ choices }) => choices) ?? modes[0];
  return { deal: { ...freshDeal(game, id), ...subject }, keep: 'unfinishedAlike' };
}

export function needsWorkspaceImages(game: GameId, { deal }: Wish): boolean {
  return deal.another === true || findMode(game, deal.mode)?.levels !== undefined;
}
