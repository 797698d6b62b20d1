import { ImageSource } from '../../images/source';
import { thumbnailOf } from '../../images/thumbnail';
import { Gallery } from '../../ui/gallery';
import { startGame } from '../../ui/start';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { levelOf, type State } from './rules/state';
import { PuzzleView } from './view/view';

startGame((link) => {
  const levels = new Levels(new ImageSource(link));
  return {
    ...puzzleGame(levels),
    thumbnailOf: (state: State) => thumbnailOf(levels.imageOf(levelOf(state))),
    createView: (parts) => new PuzzleView(parts, levels),
    createGallery: (choose) => new Gallery(link, choose),
  };
});
