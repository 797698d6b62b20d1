import { playedMode } from '../../../src/common/deal';
import * as puzzle from '../../../webview/games/puzzle/game';
import { racer } from '../../../webview/games/racer/game';
import { gridSnake } from '../../../webview/games/snake/game';
import { trail } from '../../../webview/games/trail/game';
import { levelsOn } from '../puzzle/support';

/** The five games, the puzzle on images without pixels. */
export const PLAYABLE = {
  snake: gridSnake('snake'),
  classic: gridSnake('classic'),
  trail,
  puzzle: puzzle.puzzleGame(levelsOn()),
  racer,
};

export const dealt = async (game, deal) => PLAYABLE[game].deal(deal, playedMode(game, deal));
export const asJson = (value) => JSON.parse(JSON.stringify(value));
