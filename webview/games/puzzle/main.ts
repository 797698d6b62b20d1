import type { HostLink } from '../../../src/protocol/messages';
import type { Game } from '../../shell/game';
import { startGame } from '../../shell/start';
import { LETTERS } from './controls';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { PictureSource } from './picture/pictures';
import type { Intent } from './rules';
import type { State } from './state';
import { PuzzleView } from './view/view';

function createPuzzle(link: HostLink): Game<State, Intent> {
  const levels = new Levels(new PictureSource(link));
  const game = puzzleGame(levels);

  // Tile numbers are a setting, and so no part of a game's state.
  let numbersShown = false;
  link.on('preferences', ({ settings }) => (numbersShown = settings['puzzle.showNumbers']));
  const toggleNumbers = (): void => {
    numbersShown = !numbersShown;
    link.send({
      type: 'changeSetting',
      change: { name: 'puzzle.showNumbers', value: numbersShown },
    });
  };

  return {
    ...game,
    controls(signal, state) {
      if (signal.type === 'letter' && signal.letter === LETTERS.numbers) toggleNumbers();
      return game.controls(signal, state);
    },
    createView: (stage) => new PuzzleView(stage, levels, toggleNumbers),
  };
}

startGame(createPuzzle);
