import type { GameId } from '../../src/common/catalog';
import type { HostLink } from '../../src/common/messages';
import { keepInPanel, readBoot, tellTimeZone } from '../base/editor';
import { connect } from '../base/host';
import { canBeSeen, watchVisibility } from '../base/visibility';
import { HOST_EVENTS, type PageEvent } from '../engine/events';
import { Machine } from '../engine/machine';
import type { Action } from '../input/actions';
import { listenToGamepad } from '../input/gamepad';
import { listenToKeys } from '../input/keyboard';
import { listenToPointer } from '../input/pointer';
import { cardOffersCamera } from './cameraCards';
import { HandPlay } from './handPlay';
import { Loop } from './loop';
import { Screen } from './screen';
import type { ShownGame } from './view';

/** Plays a game in this page: the devices, the window and the host feed its machine, and the screen shows that. */
export function startGame(create: (link: HostLink, id: GameId) => ShownGame): void {
  const { game: id, hasCamera } = readBoot();
  if (!id) throw new Error('This panel names no game.');
  const link = connect();
  const game = create(link, id);

  const isRacing = (): boolean => game.pace === 'realTime' && screen.activity === 'playing';
  const loop = new Loop(
    isRacing,
    (ticks) => machine.dispatch({ type: 'ticks', ticks }),
    (ticks) => {
      machine.dispatch({ type: 'frame', ticks });
      const now = { ...machine.snapshot(), game };
      if (now.expectsCamera && cardOffersCamera(now)) hand.prepare();
      return screen.draw(now);
    },
  );
  const redraw = (): void => loop.wake();
  const dispatch = (event: PageEvent): void => {
    loop.catchUp();
    machine.dispatch(event);
    redraw();
  };
  const hear = (action: Action): void => dispatch({ type: 'action', action });

  const hand = new HandPlay(link, game.video, {
    extent: () => screen.extent(),
    onAction: (action) => {
      const { fingertip } = screen;
      if (action.type === 'point')
        machine.dispatch({
          type: 'handPoints',
          atButton: fingertip.pointAt(isRacing() ? undefined : action.at),
        });
      if (action.type !== 'grab' || isRacing() || !fingertip.press(action.at)) hear(action);
    },
    onChange: (camera) => dispatch({ type: 'camera', camera }),
  });
  const screen: Screen = new Screen({ id, game, hand, dispatch, redraw });
  link.send({ type: 'ready' });
  tellTimeZone(link);
  const machine: Machine = new Machine(id, game, link, {
    hasCamera,
    now: () => performance.now(),
    redraw,
    camera: (terms) => (terms ? hand.start(terms) : hand.stop()),
    boardSide: () => screen.boardSide,
    toView: (action) => screen.hear(action),
    keepInPanel,
  });

  listenToKeys(
    screen.board,
    { space: game.pace === 'turnBased', letters: game.letters ?? [] },
    hear,
  );
  listenToGamepad(hear);
  listenToPointer(
    screen.board,
    { extent: () => screen.extent(), takesSecondaryClick: game.takesSecondaryClick },
    (action) => {
      if ('at' in action) screen.mouse = action.at;
      // A mouse that passes over a game at rest is no reason to draw it.
      if (
        action.type !== 'point' ||
        screen.activity === 'playing' ||
        screen.activity === 'resuming'
      )
        hear(action);
    },
  );

  for (const type of ['focus', 'blur'] as const)
    window.addEventListener(type, () => dispatch({ type }));
  watchVisibility(() => canBeSeen() || dispatch({ type: 'hidden' }));
  document.documentElement.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType === 'mouse') dispatch({ type: 'mouseLeft' });
  });

  for (const type of HOST_EVENTS) link.on(type, dispatch);
  link.on('preferences', ({ settings, reach }) => hand.configure(settings, reach));
  link.on('useCamera', () => hand.start({ byPlayer: false }));
  link.on('takeFocus', () => screen.focus());
  link.on('waits', ({ running }) => screen.waitLine.show(running));
}
