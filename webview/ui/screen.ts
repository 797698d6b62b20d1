import { t } from '@vscode/l10n';
import { GAMES } from '../../src/common/catalog';
import { Announcer } from './announcer';
import { Arrangement } from './arrangement';
import './base.css';
import { CardView } from './card';
import { cardFor } from './cards';
import { element, setAttributes, setText } from '../base/dom';
import { Fingertip } from './fingertip';
import type { Extent, Stage, View } from '../engine/game';
import type { Point } from '../base/geometry';
import { Hud } from './hud';
import type { CardNeeds } from './layout';
import type { Next } from './loop';
import { HAND_WAIT_MS, type Run } from '../engine/run';
import './screen.css';
import type { Situation } from './page';
import { prefersStillness, readTheme, watchTheme } from './theme';

/** A game's whole page: it puts the parts together, and draws them for one frame. */
export class Screen<State, Intent> {
  readonly board = element('div', { class: 'board', role: 'application', tabindex: '0' });
  readonly main: HTMLElement;
  readonly fingertip = new Fingertip(this.board, () => this.extent());
  /** Where the mouse last was, in board units. */
  mouse: Point | undefined;
  private readonly tools = element('div', { class: 'tools' });
  private readonly arena = element('div', { class: 'arena' });
  private readonly notice = element('div', { class: 'notice', 'aria-hidden': 'true' });
  private readonly card = new CardView();
  private readonly hud: Hud<State, Intent>;
  private readonly announcer: Announcer<State, Intent>;
  private readonly view: View<State>;
  private readonly arrangement: Arrangement;
  private theme = readTheme();

  constructor(
    private readonly situation: Situation<State, Intent>,
    stage: Pick<Stage<Intent>, 'act' | 'choose'>,
    redraw: () => void,
  ) {
    const { game, hand, sitting } = situation;
    const { board, tools, arena } = this;
    const title = GAMES[sitting.gameId].title();
    this.hud = new Hud(situation);
    this.announcer = new Announcer(situation);
    board.setAttribute('aria-label', title);
    arena.append(board, tools, this.card.element);
    (game.picture === 'behind' ? board : arena).append(hand.layer.element);
    const heading = element('h1', { class: 'visually-hidden' }, title);
    this.main = element('main', { 'data-game': sitting.gameId }, heading, this.hud.element, arena);
    this.main.append(this.fingertip.element, this.announcer.element);
    document.body.append(this.main);
    this.view = game.createView({ ...stage, board, tools });
    board.append(this.notice);

    this.arrangement = new Arrangement(
      { main: this.main, arena, board, tools, card: this.card.element },
      redraw,
    );
    watchTheme(() => {
      this.theme = readTheme();
      redraw();
    });
  }

  extent(): Extent {
    const run = this.situation.sitting.current?.run;
    return run ? this.situation.game.extent(run.state) : { width: 1, height: 1 };
  }

  focus(): void {
    if (this.view.focus) this.view.focus();
    if (!this.board.contains(document.activeElement)) this.board.focus({ preventScroll: true });
  }

  draw(): Next {
    const { game, hand, sitting } = this.situation;
    const run = sitting.current?.run;
    const card = cardFor(this.situation);
    const pointer = hand.pointerAt(performance.now());
    this.hud.draw();
    this.card.show(card, (run?.stepMs ?? 0) / HAND_WAIT_MS);
    this.main.classList.toggle('by-hand', hand.status.state === 'live');
    this.main.classList.toggle('dealt', run !== undefined);
    this.arrangement.apply(this.extent(), card && this.cardNeeds(run));
    this.fingertip.draw(pointer, hand.pinching);
    this.describe(run, pointer);
    if (!run) return 'rest';

    const animating = this.drawBoard(run, pointer);
    this.announcer.follow(run, card);
    // The button that had the focus may just have gone, with its card.
    if (document.activeElement === document.body && document.hasFocus()) this.focus();

    const clockRuns = run.step === 'playing' && !run.ended;
    const waits = run.step === 'countdown' || run.justEnded;
    const followsHand = pointer !== undefined || (run.byHand && run.step === 'rejoining');
    if (animating || waits || followsHand || (clockRuns && game.pace === 'realTime'))
      return 'frame';
    return clockRuns || run.handInView ? 'tick' : 'rest';
  }

  private drawBoard(run: Run<State, Intent>, fingertip: Point | undefined): boolean {
    const rejoining = run.step === 'rejoining';
    const back = run.byHand ? t('Bring your finger back to the head') : t('Point at the head');
    setText(this.notice, rejoining ? back : `${run.count || ''}`);
    setAttributes(this.notice, { 'data-step': run.step });
    const sight = this.situation.game.keepInView?.(run.state);
    this.notice.classList.toggle('low', sight !== undefined && sight.y < this.extent().height / 3);
    return this.view.draw(run.state, {
      phase: run.phase,
      input: run.input,
      pointer: run.byHand ? fingertip : run.input ? this.mouse : (fingertip ?? this.mouse),
      fingertip,
      rejoining,
      overMs: run.step === 'over' ? run.stepMs : 0,
      overPicture: this.situation.hand.isBehindBoard,
      theme: this.theme,
      reducedMotion: prefersStillness(),
      settings: this.situation.settings,
    });
  }

  /** The page contract: what the page says of itself. */
  private describe(run: Run<State, Intent> | undefined, pointer: Point | undefined): void {
    const { game, hand, sitting } = this.situation;
    const facts = {
      phase: run?.interlude?.phase ?? run?.phase ?? (sitting.failure && 'ready'),
      score: `${run ? game.rules.score(run.state) : 0}`,
      camera: hand.status.state === 'live' ? hand.status.source : hand.status.state,
      pointer: pointer && `${pointer.x.toFixed(3)},${pointer.y.toFixed(3)}`,
      ...(run && game.facts?.(run.state)),
    };
    for (const [name, value] of Object.entries(facts)) {
      setAttributes(this.main, { [`data-${name}`]: value });
    }
  }

  /** What the card of this moment needs of the layout. */
  private cardNeeds(run: Run<State, Intent> | undefined): CardNeeds {
    const { game, hand } = this.situation;
    const sight = run && game.keepInView?.(run.state);
    if (run?.interlude && !run.interlude.action) return { room: 'caption' };
    // A hand reaches little beyond the board, so its cards lie on it.
    if (!run || hand.status.state === 'live') return { room: 'never', sight };
    // These cards are tall, or leave a board that is there to be looked at.
    const apart = run.step === 'ready' ? game.options : run.step !== 'paused';
    return { room: apart ? 'made' : 'ifSpare', sight };
  }
}
