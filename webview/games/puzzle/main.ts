import type { HostLink } from '../../../src/common/messages';
import type { Game } from '../../engine/game';
import { startGame } from '../../ui/start';
import { LETTERS } from './controls';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { PictureSource } from '../../images/source';
import type { Intent } from './rules';
import type { State } from './rules/state';
import { TileNumbers } from './tileNumbers';
import { PuzzleView } from './view/view';

function createPuzzle(link: HostLink): Game<State, Intent> {
  const levels = new Levels(new PictureSource(link));
  const game = puzzleGame(levels);
  const numbers = new TileNumbers(link);
  return {
    ...game,
    controls(signal, state) {
      if (signal.type === 'letter' && signal.letter === LETTERS.numbers) numbers.toggle();
      return game.controls(signal, state);
    },
    createView: (stage) => new PuzzleView(stage, levels, numbers),
  };
}

startGame(createPuzzle);
