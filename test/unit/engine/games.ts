import { playedMode } from '../../../src/common/deal';
import { jigsawGame } from '../../../webview/games/jigsaw/game';
import { Viewport } from '../../../webview/games/jigsaw/viewport';
import { Aim } from '../../../webview/games/nonogram/aim';
import { nonogramGame } from '../../../webview/games/nonogram/game';
import { iconPicture } from '../../../webview/games/nonogram/icons/icons';
import * as puzzle from '../../../webview/games/puzzle/game';
import { racer } from '../../../webview/games/racer/game';
import { gridSnake } from '../../../webview/games/snake/game';
import { trail } from '../../../webview/games/trail/game';
import { levelsOn } from '../puzzle/support';

export const SPACE = { width: 800, height: 600 };

function jigsaw() {
  const viewport = new Viewport();
  const image = {
    ref: { drawn: 0 },
    name: 'Test',
    aspect: SPACE.width / SPACE.height,
    canvas: () => SPACE,
  };
  const parts = { source: { forDeal: () => image }, images: new WeakMap(), panelAspect: () => 1 };
  const game = jigsawGame({ ...parts, viewport });
  // With no view, the whole table is on the board for each action.
  const controls = (action, state) => {
    viewport.follow(state, SPACE);
    viewport.fit(state);
    return game.controls(action, state);
  };
  return { ...game, controls };
}

/** The games, on images without pixels. */
export const PLAYABLE = {
  snake: gridSnake('snake'),
  classic: gridSnake('classic'),
  trail,
  puzzle: puzzle.puzzleGame(levelsOn()),
  jigsaw: jigsaw(),
  nonogram: nonogramGame(
    {
      forDeal: async ({ seed }, size) => iconPicture(seed, size),
      remember: (picture) => picture,
    },
    new Aim(),
  ),
  racer,
};

export const dealt = async (game, deal) => PLAYABLE[game].deal(deal, playedMode(game, deal));
export const asJson = (value) => JSON.parse(JSON.stringify(value));
