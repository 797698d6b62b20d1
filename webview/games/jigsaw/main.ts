import type { PlayableImage } from '../../images/opening';
import { ImageSource } from '../../images/source';
import { thumbnailOf } from '../../images/thumbnail';
import { startImageGame } from '../../ui/imageGame';
import { jigsawGame } from './game';
import type { Cut } from './rules/cut';
import type { State } from './rules/state';
import { JigsawView } from './view/view';
import { Viewport } from './viewport';

/** About what the HUD and the tools take, which are not laid out before the first deal. */
const CHROME_PIXELS = 120;

startImageGame((link) => {
  const [source, viewport] = [new ImageSource(link), new Viewport()];
  const images = new WeakMap<Cut, PlayableImage>();
  const panelAspect = (): number => (innerWidth || 1) / Math.max(1, innerHeight - CHROME_PIXELS);
  let view: JigsawView | undefined;
  return {
    ...jigsawGame({ source, images, viewport, panelAspect }),
    facts: (state: State) => ({ groups: `${state.groups.length}`, hint: view?.hintPoints(state) }),
    thumbnailOf: ({ cut }: State) => {
      const image = images.get(cut);
      return image && thumbnailOf(image);
    },
    createView: (parts) => (view = new JigsawView(parts, viewport, images)),
  };
});
