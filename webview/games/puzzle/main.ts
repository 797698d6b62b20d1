import { ImageSource } from '../../images/source';
import { Gallery } from '../../ui/gallery';
import { startGame } from '../../ui/start';
import { puzzleGame } from './game';
import { Levels } from './levels';
import { PuzzleView } from './view/view';

startGame((link) => {
  const levels = new Levels(new ImageSource(link));
  return {
    ...puzzleGame(levels),
    createView: (parts) => new PuzzleView(parts, levels),
    createGallery: (choose) => new Gallery(link, choose),
  };
});
