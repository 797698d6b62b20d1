import { ImageFiles } from '../../images/files';
import { startImageGame } from '../../ui/imageGame';
import { Aim } from './aim';
import { nonogramGame } from './game';
import { Pictures } from './pictures';
import { thumbnailOf } from './view/thumbnail';
import { NonogramView } from './view/view';

startImageGame((link) => {
  const [pictures, aim] = [new Pictures(new ImageFiles(link)), new Aim()];
  return {
    ...nonogramGame(pictures, aim),
    thumbnailOf,
    createView: (parts) => new NonogramView(parts, pictures, aim),
  };
});
