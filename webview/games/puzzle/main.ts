import { thumbnailOf } from '../../images/thumbnail';
import { startImageGame } from '../../ui/imageGame';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { levelOf, type State } from './rules/state';
import { PuzzleView } from './view/view';

startImageGame((source) => {
  const levels = new Levels(source);
  return {
    ...puzzleGame(levels),
    thumbnailOf: (state: State) => thumbnailOf(levels.imageOf(levelOf(state))),
    createView: (parts) => new PuzzleView(parts, levels),
  };
});
