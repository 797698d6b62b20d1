import { ImageSource } from '../../images/source';
import { thumbnailOf } from '../../images/thumbnail';
import { startImageGame } from '../../ui/imageGame';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { levelOf, type State } from './rules/state';
import { PuzzleView } from './view/view';

startImageGame((link) => {
  const levels = new Levels(new ImageSource(link));
  return {
    ...puzzleGame(levels),
    thumbnailOf: (state: State) => thumbnailOf(levels.imageOf(levelOf(state))),
    createView: (parts) => new PuzzleView(parts, levels),
  };
});
