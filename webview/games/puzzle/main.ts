import type { HostLink } from '../../../src/common/messages';
import type { ShownGame } from '../../ui/view';
import { ImageChoice } from '../../ui/imageChoice';
import { startGame } from '../../ui/start';
import { LETTERS } from './controls';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { ImageSource } from '../../images/source';
import type { Intent } from './rules';
import type { State } from './rules/state';
import { TileNumbers } from './tileNumbers';
import { ImageTools } from './view/imageTools';
import { PuzzleView } from './view/view';

function createPuzzle(link: HostLink): ShownGame<State, Intent> {
  const levels = new Levels(new ImageSource(link));
  const game = puzzleGame(levels);
  const numbers = new TileNumbers(link);
  const choice = new ImageChoice(link);
  return {
    ...game,
    controls(action, state) {
      if (action.type === 'letter' && action.letter === LETTERS.numbers) numbers.toggle();
      return game.controls(action, state);
    },
    buttons: (moment) => choice.buttons(moment),
    createView(parts) {
      const images = new ImageTools(parts, levels, link, choice.attach(parts.dealing));
      return new PuzzleView(parts, levels, numbers, images);
    },
  };
}

startGame(createPuzzle);
