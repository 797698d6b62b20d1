import type { HostLink } from '../../../src/protocol/messages';
import type { Game } from '../../shell/game';
import { startGame } from '../../shell/start';
import { LETTERS } from './controls';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { PictureSource } from './picture/pictures';
import type { Intent } from './rules';
import type { State } from './state';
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
