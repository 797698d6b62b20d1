import * as v from 'valibot';
import { ownTimeZone } from '../../src/common/calendar';
import type { GameId } from '../../src/common/catalog';
import type { HostLink } from '../../src/common/messages';
import { SettingsSchema } from '../../src/common/settings';
import { listenToGamepad } from '../input/gamepad';
import { listenToKeys } from '../input/keyboard';
import { listenToPointer } from '../input/pointer';
import type { Command, Receiver, Action } from '../input/actions';
import { obey, route } from '../engine/commands';
import type { ShownGame } from './view';
import { HandPlay } from './handPlay';
import { Loop } from './loop';
import { connect, keepInPanel, readBoot } from '../base/host';
import type { PauseReason } from '../engine/run';
import { Screen } from './screen';
import { Dealer } from '../engine/dealer';
import { Ghost } from '../engine/ghost';
import { News } from '../engine/news';
import { Replay } from '../engine/replay';
import { withSecondPlaces } from './records';
import type { Page } from './page';
import { canBeSeen, watchVisibility } from '../base/visibility';

/** Plays a game in this page. */
export function startGame<State, Intent>(
  create: (link: HostLink, id: GameId) => ShownGame<State, Intent>,
): void {
  const { game: id, hasCamera } = readBoot();
  if (!id) throw new Error('This panel names no game.');
  const link = connect();
  new Wiring(id, create(link, id), link, hasCamera).listen();
}

/** Connects the devices, the host and the window to a game. */
class Wiring<State, Intent> {
  private readonly page: Page<State, Intent>;
  private readonly screen: Screen<State, Intent>;
  private blurred = false;
  private dealt: Promise<unknown> = Promise.resolve();
  private readonly loop = new Loop(
    (ticks) => this.page.dealer.run?.advance(ticks),
    (ticksSinceFrame) => {
      // A replay moves only with frames, so that none of it passes unseen.
      this.page.replay.advance(ticksSinceFrame);
      this.page.dealer.save();
      this.page.ghost.follow(this.page.dealer.run);
      return this.screen.draw();
    },
  );

  constructor(id: GameId, game: ShownGame<State, Intent>, link: HostLink, hasCamera: boolean) {
    const redraw = (): void => this.loop.wake();
    const dealer: Dealer<State, Intent> = new Dealer(id, game, link, {
      onDealing: () => {
        // The gallery may have opened before the first deal.
        if (this.screen.main.inert) this.pause('player');
        else if (this.blurred && !hand.isOn) this.pause('focus');
        else redraw();
      },
      onContact: () => (dealer.saver.isCutOff ? this.pause('cutOff') : redraw()),
      onClose: () => hand.stop(),
      keepInPanel,
    });
    const hand: HandPlay = new HandPlay(link, game.video, {
      extent: () => this.screen.extent(),
      onAction: (action) => this.takeHandSignal(action),
      onStatus: ({ state }) =>
        state === 'error' ? this.onceDealt(() => dealer.run?.pause('camera')) : redraw(),
      onChange: redraw,
    });
    const [settings, standings] = [v.parse(SettingsSchema, {}), { bests: [], streak: 0 }];
    const news = new News(dealer, () => performance.now());
    const [replay, ghost] = [new Replay(game.rules, dealer, redraw), new Ghost(game, link, redraw)];
    this.page = { game, link, dealer, news, replay, ghost, hasCamera, hand, settings, standings };
    const act = (intent: Intent): void => this.change(() => dealer.run?.act(intent));
    this.screen = new Screen(this.page, act, redraw);
  }

  listen(): void {
    this.listenToDevices();
    this.listenToWindow();
    this.listenToHost();
  }

  private listenToDevices(): void {
    const { game, dealer } = this.page;
    const { screen } = this;
    const receiver: Receiver = {
      action: (action) => {
        if ('at' in action) screen.mouse = action.at;
        // A mouse that passes over a game at rest is no reason to draw it.
        const phase = dealer.run?.phase;
        if (action.type === 'point' && phase !== 'playing' && phase !== 'rejoining') return;
        this.hear(action);
      },
      command: (command) => this.hear(command),
    };
    const own = { space: game.pace === 'turnBased', letters: game.letters ?? [] };
    listenToKeys(screen.board, own, receiver);
    listenToPointer(screen.board, () => screen.extent(), receiver);
    listenToGamepad(receiver);
  }

  private listenToWindow(): void {
    const { dealer } = this.page;
    const { screen } = this;
    const beforeClick = (event: Event): void => {
      this.loop.catchUp();
      // The card may have come up under a click that was meant for the board.
      if (!this.page.news.isFresh) return;
      event.stopPropagation();
      screen.focus();
    };
    screen.main.addEventListener('click', beforeClick, { capture: true });
    screen.main.addEventListener('click', (event) => {
      // After a click by mouse, Space should be the game's again and not that button's.
      if (event.detail > 0) screen.focus();
      this.change(() => undefined);
    });
    window.addEventListener('focus', () => {
      this.blurred = false;
      this.loop.wake();
    });
    window.addEventListener('blur', () => {
      this.blurred = true;
      if (!dealer.run?.steering.byHand) this.pause('focus');
    });
    watchVisibility(() => {
      if (!canBeSeen()) this.pause('away');
    });
    document.documentElement.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType === 'mouse') this.change(() => dealer.run?.loseMouse());
    });
  }

  private listenToHost(): void {
    const { hand, link, dealer, news } = this.page;
    link.on('preferences', ({ settings, reach }) => {
      this.page.settings = settings;
      hand.configure(settings, reach);
      this.loop.wake();
    });
    link.on('standings', ({ standings }) => {
      this.page.standings = withSecondPlaces(standings, this.page.standings);
      this.loop.wake();
    });
    link.on('deal', ({ deal, keep, held }) => {
      this.dealt = Promise.all([this.dealt, dealer.hear(deal, keep, held)]).then(() =>
        this.loop.wake(),
      );
    });
    link.on('useCamera', () => hand.start({ byPlayer: false }));
    link.on('takeFocus', () => this.screen.focus());
    link.on('putAway', () => this.change(() => dealer.close(false)));
    link.on('waits', ({ running }) => {
      this.screen.waitLine.show(running);
      if (!document.hasFocus()) this.change(() => news.outdate(running));
    });
    link.on('waitEnded', ({ wait }) =>
      this.onceDealt(() => {
        this.page.replay.stop();
        news.tell(wait);
      }),
    );
    link.send({ type: 'ready', timeZone: ownTimeZone() });
    dealer.saver.ping();
  }

  private takeHandSignal(action: Action): void {
    const { game, dealer } = this.page;
    const { fingertip } = this.screen;
    const run = dealer.run;
    const racing = game.pace === 'realTime' && run?.phase === 'playing';
    if (action.type === 'point') {
      const onButton = fingertip.pointAt(racing ? undefined : action.at);
      if (run) run.choosing = onButton;
    }
    if (action.type === 'grab' && !racing && fingertip.press(action.at)) return;
    this.hear(action);
  }

  private hear(heard: Action | Command): void {
    const { dealer, news, replay } = this.page;
    this.change(() => {
      if (replay.hear(heard) || news.hear(heard)) return;
      if (typeof heard === 'string') obey(dealer, heard);
      else route(dealer, heard);
    });
  }

  private onceDealt(action: () => void): void {
    void this.dealt.then(() => this.change(action));
  }

  private pause(reason: PauseReason): void {
    this.change(() => this.page.dealer.run?.pause(reason));
  }

  /** Saves at once, since a page that is being hidden gets no further frame. */
  private change(action: () => void): void {
    this.loop.catchUp();
    action();
    this.page.dealer.save();
    this.loop.wake();
  }
}
