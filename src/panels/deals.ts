import type { GameId } from '../common/catalog';
import type { Keep } from '../common/messages';
import type { PictureFile } from '../common/images';
import { freshSetup, type Setup } from '../common/deal';
import { CAMPAIGN, DAILY, isTimed, PUZZLE_VARIATIONS } from '../common/modes';
import type { Preferences } from './preferences';

/** What a request deals, and which run it leaves in place rather than do so. */
export interface Deal {
  readonly setup: Setup;
  readonly keep: Keep;
}

/** Without a variation: the one last chosen, or for the puzzle its campaign. */
export function dealOfGame(preferences: Preferences, game: GameId, variation?: string): Deal {
  const asked = variation ?? (game === 'puzzle' ? CAMPAIGN : undefined);
  const setup = freshSetup(asked ?? preferences.variation(game));
  return { setup, keep: asked ? 'unfinishedAlike' : 'unfinished' };
}

export function dealOfPicture(preferences: Preferences, picture: PictureFile): Deal {
  const last = preferences.variation('puzzle');
  const setup = freshSetup(isTimed(last) ? last : PUZZLE_VARIATIONS[0]);
  return { setup: { ...setup, picture }, keep: 'unfinishedAlike' };
}

/** A game code, or a day's challenge. */
export function dealOfSetup(setup: Setup): Deal {
  return { setup, keep: setup.variation === DAILY ? 'unfinishedAlike' : 'none' };
}
