import type { GameId } from '../../src/common/catalog';
import type { HostLink } from '../../src/common/messages';
import { listenForImages } from '../images/given';
import { Gallery } from './gallery/gallery';
import { startGame } from './start';
import type { ShownGame } from './view';

/** As `startGame`, for a game that is played on an image: it gets the gallery, and takes a drop or a paste. */
export function startImageGame(create: (link: HostLink) => ShownGame): void {
  startGame((link: HostLink, game: GameId) => {
    listenForImages(link, (image) => link.send({ type: 'openGame', game, subject: { image } }));
    return {
      ...create(link),
      createGallery: (choose, shown) => new Gallery(link, choose, shown),
    };
  });
}
