import type { HostLink } from '../../../src/common/messages';
import type { PlayableImage } from '../../images/opening';
import { ImageSource } from '../../images/source';
import { ImageChoice } from '../../ui/imageChoice';
import { startGame } from '../../ui/start';
import type { ShownGame } from '../../ui/view';
import { Controls } from './controls';
import { jigsawGame } from './game';
import type { Intent } from './rules';
import type { Cut } from './rules/cut';
import type { State } from './rules/state';
import { JigsawView } from './view/view';
import { Viewport } from './viewport';

/** About what the HUD and the tools take, which are not laid out before the first deal. */
const CHROME_PIXELS = 120;

function createJigsaw(link: HostLink): ShownGame<State, Intent> {
  const viewport = new Viewport();
  const controls = new Controls(viewport);
  const images = new WeakMap<Cut, PlayableImage>();
  const choice = new ImageChoice(link);
  const panelAspect = (): number => (innerWidth || 1) / Math.max(1, innerHeight - CHROME_PIXELS);
  let view: JigsawView | undefined;
  return {
    ...jigsawGame({ source: new ImageSource(link), images, controls, panelAspect }),
    buttons: (moment) => choice.buttons(moment),
    facts: (state) => ({ groups: `${state.groups.length}`, hint: view?.hintPoints(state) }),
    createView: (parts) =>
      (view = new JigsawView(parts, viewport, controls, images, choice.attach(parts.dealing))),
  };
}

startGame(createJigsaw);
