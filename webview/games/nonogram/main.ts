import { ImageFiles } from '../../images/files';
import { startImageGame } from '../../ui/imageGame';
import { nonogramGame } from './game';
import { Pictures } from './pictures';
import { thumbnailOf } from './view/thumbnail';
import { NonogramView } from './view/view';

startImageGame((link) => {
  const pictures = new Pictures(new ImageFiles(link));
  return {
    ...nonogramGame(pictures),
    thumbnailOf,
    createView: (parts) => new NonogramView(parts, pictures),
  };
});
