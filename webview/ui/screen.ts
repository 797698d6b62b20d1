import { t } from '@vscode/l10n';
import { GAMES } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { Announcer } from './announcer';
import { Arrangement } from './arrangement';
import './base.css';
import { type Card, CardView, option } from './card';
import { cardFor } from './cards';
import { Cheers } from './cheers';
import { element, setAttributes, setText } from '../base/dom';
import { Fingertip } from './fingertip';
import type { Dealing, Extent, View, ViewProps } from './view';
import type { Point } from '../base/geometry';
import { Hud } from './hud';
import type { CardNeeds } from './layout';
import type { Next } from './loop';
import { optionRows } from './options';
import { HAND_WAIT_MS, type Phase, type Run } from '../engine/run';
import './screen.css';
import type { Page } from './page';
import { prefersStillness, readTheme, watchTheme } from './theme';
import { WaitLine } from './waitLine';

const SOON_MS = 100;
const FRAME_MS = 17;
/** With the frame that follows, well below what a game takes for a stall. */
const LONGEST_NAP_MS = { realTime: 40, turnBased: 600 };

/** A game's whole page: it puts the parts together, and draws them for one frame. */
export class Screen<State, Intent> {
  readonly board = element('div', { class: 'board', role: 'application', tabindex: '0' });
  readonly main: HTMLElement;
  readonly fingertip = new Fingertip(this.board, () => this.extent());
  readonly waitLine = new WaitLine();
  /** Where the mouse last was, in board units. */
  mouse: Point | undefined;
  private readonly tools = element('div', { class: 'tools' });
  private readonly options = element('div', { class: 'options' });
  private optionsShown: string | undefined;
  private readonly arena = element('div', { class: 'arena' });
  private readonly notice = element('div', { class: 'notice', 'aria-hidden': 'true' });
  private readonly card = new CardView();
  private readonly hud: Hud<State, Intent>;
  private readonly announcer: Announcer<State, Intent>;
  private readonly cheers: Cheers<State, Intent>;
  private readonly view: View<State>;
  private readonly arrangement: Arrangement;
  private theme = readTheme();

  constructor(
    private readonly page: Page<State, Intent>,
    act: (intent: Intent) => void,
    redraw: () => void,
  ) {
    const { game, hand, dealer } = page;
    const { board, tools, arena } = this;
    const title = GAMES[dealer.gameId].title();
    this.hud = new Hud(page);
    this.announcer = new Announcer(page);
    this.cheers = new Cheers(page);
    board.setAttribute('aria-label', title);
    arena.append(board, this.card.element);
    (game.video === 'behind' ? board : arena).append(hand.layer.element);
    const heading = element('h1', { class: 'visually-hidden' }, title);
    this.main = element('main', { 'data-game': dealer.gameId }, heading, this.hud.element, arena);
    this.main.append(tools, this.waitLine.element, this.fingertip.element, this.announcer.element);
    document.body.append(this.main);
    const dealing: Dealing = {
      focus: () => this.focus(),
      pause: () => dealer.run?.pause('player'),
      dealOn: (subject) => void dealer.dealOn(subject),
      dealAnotherImage: () => void dealer.dealOn({ ...dealer.subject(), another: true }),
    };
    this.view = game.createView({ act, redraw, dealing, board, tools, options: this.options });
    board.append(this.notice, this.cheers.element);

    this.arrangement = new Arrangement(
      { main: this.main, arena, board, card: this.card.element },
      redraw,
    );
    watchTheme(() => {
      this.theme = readTheme();
      redraw();
    });
  }

  extent(): Extent {
    const run = this.page.dealer.run;
    return run ? this.page.game.extent(run.state, this.arrangement.space) : { width: 1, height: 1 };
  }

  focus(): void {
    if (this.view.focus) this.view.focus();
    if (!this.board.contains(document.activeElement)) this.board.focus({ preventScroll: true });
  }

  draw(): Next {
    const { game, hand, dealer } = this.page;
    const run = dealer.run;
    const card = cardFor(this.page);
    const pointer = hand.pointerAt(performance.now());
    this.hud.draw();
    this.card.show(card, (run?.phaseMs ?? 0) / HAND_WAIT_MS);
    this.main.classList.toggle('by-hand', hand.status.state === 'live');
    this.main.classList.toggle('dealt', run !== undefined);
    this.arrangement.apply(this.extent(), card && this.cardNeeds(card, run));
    this.fingertip.draw(pointer, hand.pinching);
    if (!run) {
      this.describe(run, pointer);
      return 'rest';
    }

    if (run.deal.mode !== this.optionsShown)
      this.options.replaceChildren(...optionRows(dealer).map(option));
    this.optionsShown = run.deal.mode;
    const animating = this.drawBoard(run, pointer);
    this.describe(run, pointer);
    this.announcer.follow(run, card, this.cheers.follow(run, card));
    // The button that had the focus may just have gone, with its card.
    if (document.activeElement === document.body && document.hasFocus()) this.focus();

    const clockRuns = run.phase === 'playing' && !run.ended;
    const waits = run.phase === 'countdown' || run.justEnded || this.page.replay.part !== undefined;
    const followsHand = pointer !== undefined || (run.steering.byHand && run.phase === 'rejoining');
    if (animating || waits || followsHand) return 'frame';
    if (!clockRuns) return run.steering.handInView ? SOON_MS : 'rest';
    const stillMs = game.stillMs?.(run.state);
    if (game.pace === 'turnBased') return Math.min(LONGEST_NAP_MS.turnBased, stillMs ?? SOON_MS);
    const napMs = Math.min(LONGEST_NAP_MS.realTime, (stillMs ?? 0) - FRAME_MS);
    return napMs > 0 ? napMs : 'frame';
  }

  private ghost(): State | undefined {
    return this.page.settings.ghost ? this.page.ghost.state() : undefined;
  }

  private drawBoard(run: Run<State, Intent>, fingertip: Point | undefined): boolean {
    const rejoining = run.phase === 'rejoining';
    const { byHand, input } = run.steering;
    const back = byHand ? t('Bring your finger back to the head') : t('Point at the head');
    const own = run.phase === 'playing' ? this.page.game.notice?.(run.state) : undefined;
    setText(this.notice, own ?? (rejoining ? back : `${run.count || ''}`));
    setAttributes(this.notice, { 'data-step': run.phase });
    const [sight] = this.page.game.keepInView(run.state, shownPhase(run), this.extent());
    this.notice.classList.toggle('low', sight !== undefined && sight.y < this.extent().height / 3);
    const { game, hand, replay, settings } = this.page;
    const props = {
      phase: shownPhase(run),
      extent: this.extent(),
      input,
      pointer: byHand ? fingertip : ((input ? undefined : fingertip) ?? this.mouse),
      fingertip,
      rejoining,
      overMs: run.phase === 'over' ? run.phaseMs : 0,
      overVideo: hand.isBehindBoard,
      theme: this.theme,
      reducedMotion: prefersStillness(),
      settings,
    };
    if (replay.state === undefined) return this.view.draw(run.state, props, this.ghost());
    const phase = game.rules.outcome(replay.state) ? 'over' : 'playing';
    return this.view.draw(replay.state, {
      ...props,
      phase,
      pointer: undefined,
      overMs: 0,
      overVideo: false,
    });
  }

  /** The page contract: what the page says of itself. */
  private describe(run: Run<State, Intent> | undefined, pointer: Point | undefined): void {
    const { game, hand, dealer, replay } = this.page;
    const [shown, ghost] = [replay.state ?? run?.state, this.ghost()];
    const facts = {
      phase: run?.interlude?.phase ?? (run ? shownPhase(run) : dealer.failure && 'ready'),
      mode: run && playedMode(dealer.gameId, run.deal).id,
      target: run?.deal.target?.toString(),
      replay: replay.state && replay.part,
      ghost: ghost && `${game.rules.score(ghost)}`,
      score: `${shown ? game.rules.score(shown) : 0}`,
      camera: hand.status.state === 'live' ? hand.status.source : hand.status.state,
      pointer: pointer && `${pointer.x.toFixed(3)},${pointer.y.toFixed(3)}`,
      ...(shown && game.facts?.(shown)),
    };
    for (const [name, value] of Object.entries(facts)) {
      setAttributes(this.main, { [`data-${name}`]: value });
    }
  }

  /** What the card of this moment needs of the layout. */
  private cardNeeds(card: Card, run: Run<State, Intent> | undefined): CardNeeds | 'caption' {
    const { game, hand } = this.page;
    if (run?.interlude && !run.interlude.action) return 'caption';
    if (this.page.replay.part) return { keep: [{ x: 0, y: 0, ...this.extent() }], byHand: false };
    // A pause for a lost hand ends when the hand is back, so no hand has to reach its card.
    const waitsForHand = run?.phase === 'paused' && run.reason === 'hand';
    const byHand = hand.status.state === 'live' && !waitsForHand;
    const keep = run ? game.keepInView(run.state, shownPhase(run), this.extent()) : [];
    // The ways out of an error must all be in view.
    return { keep, byHand, isReady: run?.phase === 'ready' && card.alert === undefined };
  }
}

function shownPhase({ phase }: { readonly phase: Phase }): ViewProps['phase'] {
  return phase === 'countdown' || phase === 'rejoining' ? 'paused' : phase;
}
