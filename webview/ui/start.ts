import * as v from 'valibot';
import type { GameId } from '../../src/common/catalog';
import type { HostLink } from '../../src/common/messages';
import { SettingsSchema } from '../../src/common/settings';
import { listenToGamepad } from '../input/gamepad';
import { listenToKeys } from '../input/keyboard';
import { listenToPointer } from '../input/pointer';
import type { Receiver, Signal } from '../input/signals';
import { obey, route } from '../engine/commands';
import type { Game } from '../engine/game';
import { HandPlay } from './handPlay';
import { Loop } from './loop';
import { connect, panelState, readBoot } from '../base/host';
import type { PauseReason } from '../engine/run';
import { Screen } from './screen';
import { Sitting } from '../engine/dealer';
import type { Situation } from './page';
import { canBeSeen, watchVisibility } from '../base/visibility';

/** Plays a game in this page. */
export function startGame<State, Intent>(
  create: (link: HostLink, id: GameId) => Game<State, Intent>,
): void {
  const id = readBoot().game;
  if (!id) throw new Error('This panel names no game.');
  const link = connect();
  new Shell(id, create(link, id), link).listen();
}

/** Connects the devices, the host and the window to a game. */
class Shell<State, Intent> {
  private readonly situation: Situation<State, Intent>;
  private readonly screen: Screen<State, Intent>;
  private blurred = false;
  private dealt: Promise<unknown> = Promise.resolve();
  private readonly loop = new Loop(
    (elapsedMs) => this.situation.sitting.current?.run.advance(elapsedMs),
    (time) => {
      this.situation.sitting.keep(time);
      return this.screen.draw();
    },
  );

  constructor(id: GameId, game: Game<State, Intent>, link: HostLink) {
    const redraw = (): void => this.loop.wake();
    const onDealt = (): void => (this.blurred && !hand.isOn ? this.pause('focus') : redraw());
    const onQuit = (): void => hand.stop();
    const around = { link, save: panelState.write, onDealt, onContact: redraw, onQuit };
    const sitting = new Sitting(id, game, around, panelState.read());
    const hand: HandPlay = new HandPlay(link, game.picture, {
      extent: () => this.screen.extent(),
      onSignal: (signal) => this.takeHandSignal(signal),
      onStatus: ({ state }) => (state === 'error' ? this.pauseOnceDealt('camera') : redraw()),
      onChange: redraw,
    });
    this.situation = { game, link, sitting, hand, settings: v.parse(SettingsSchema, {}) };
    const stage = {
      act: (intent: Intent) => this.change(() => sitting.current?.run.act(intent)),
      choose: (variation: string) => void sitting.choose(variation),
    };
    this.screen = new Screen(this.situation, stage, redraw);
  }

  listen(): void {
    this.listenToDevices();
    this.listenToWindow();
    this.listenToHost();
  }

  private listenToDevices(): void {
    const { game, sitting } = this.situation;
    const { screen } = this;
    const receiver: Receiver = {
      signal: (signal) => {
        if ('at' in signal) screen.mouse = signal.at;
        // A mouse that passes over a game at rest is no reason to draw it.
        const step = sitting.current?.run.step;
        if (signal.type === 'point' && step !== 'playing' && step !== 'rejoining') return;
        this.change(() => route(sitting, signal));
      },
      command: (command) => this.change(() => obey(sitting, command)),
    };
    listenToKeys(screen.board, game.pace === 'turnBased', receiver);
    listenToPointer(screen.board, () => screen.extent(), receiver);
    listenToGamepad(receiver);
  }

  private listenToWindow(): void {
    const { sitting } = this.situation;
    const { screen } = this;
    screen.main.addEventListener('click', () => this.loop.catchUp(), { capture: true });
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
      if (!sitting.current?.run.byHand) this.pause('focus');
    });
    watchVisibility(() => {
      if (!canBeSeen()) this.pause('away');
    });
    document.documentElement.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType === 'mouse') this.change(() => sitting.current?.run.loseMouse());
    });
  }

  private listenToHost(): void {
    const { hand, link, sitting } = this.situation;
    link.on('preferences', ({ settings, reach }) => {
      this.situation.settings = settings;
      hand.configure(settings, reach);
      this.loop.wake();
    });
    link.on('standings', ({ standings }) => {
      sitting.standings = standings;
      this.loop.wake();
    });
    link.on('deal', ({ setup, keep }) => {
      this.dealt = Promise.all([this.dealt, sitting.offer(setup, keep)]);
    });
    link.on('useCamera', () => hand.start({ byPlayer: false }));
    link.on('takeFocus', () => this.screen.focus());
    link.on('pauseForWork', ({ event }) => this.pauseOnceDealt(event));
    sitting.greet();
  }

  private takeHandSignal(signal: Signal): void {
    const { game, sitting } = this.situation;
    const { fingertip } = this.screen;
    const run = sitting.current?.run;
    const racing = game.pace === 'realTime' && run?.step === 'playing';
    if (signal.type === 'point') {
      const onButton = fingertip.pointAt(racing ? undefined : signal.at);
      if (run) run.choosing = onButton;
    }
    if (signal.type === 'grab' && !racing && fingertip.press(signal.at)) return;
    this.change(() => route(sitting, signal));
  }

  private pauseOnceDealt(reason: PauseReason): void {
    void this.dealt.then(() => this.pause(reason));
  }

  private pause(reason: PauseReason): void {
    this.change(() => this.situation.sitting.current?.run.pause(reason));
  }

  /** Saves and reports at once, since a page that is being hidden gets no further frame. */
  private change(action: () => void): void {
    this.loop.catchUp();
    action();
    this.situation.sitting.keep(performance.now());
    this.loop.wake();
  }
}
