import { t } from '@vscode/l10n';
import { type GameId, GAMES } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { Announcer } from './announcer';
import { Arrangement } from './arrangement';
import './base.css';
import type { Card } from './card';
import { menuButton } from './cardParts';
import { CardView } from './cardView';
import { cardFor } from './cards';
import { Cheers } from './cheers';
import { element, setAttributes, setText } from '../base/dom';
import { Fingertip } from './fingertip';
import type { Extent, Shown, ShownGame, View } from './view';
import type { Activity, Choice, PageEvent, Snapshot } from '../engine/events';
import type { Action } from '../input/actions';
import type { Gallery } from './gallery/gallery';
import type { HandPlay } from './handPlay';
import type { Area } from '../base/area';
import type { Point } from '../base/geometry';
import { canBeSeen } from '../base/visibility';
import { Hud } from './hud';
import type { CardNeeds } from './layout';
import { type Next, nextFrame } from './loop';
import { optionsButton } from './menus';
import { isOpenToChoice } from '../engine/keys';
import { plainPhase } from '../engine/phase';
import { HAND_WAIT_MS, type RunView } from '../engine/run';
import './screen.css';
import { StatusLine } from './statusLine';
import { prefersStillness, readTheme, watchTheme } from './theme';
import { WaitLine } from './waitLine';

interface Parts {
  readonly id: GameId;
  readonly game: ShownGame;
  readonly hand: HandPlay;
  readonly dispatch: (event: PageEvent) => void;
  readonly redraw: () => void;
}

/** A game's whole page. It draws a snapshot for one frame, and changes nothing. */
export class Screen {
  readonly board = element('div', { class: 'board', role: 'application', tabindex: '0' });
  private readonly main: HTMLElement;
  readonly fingertip = new Fingertip(this.board, () => this.extent());
  readonly waitLine = new WaitLine();
  mouse: Point | undefined;
  private readonly tools = element('div', { class: 'tools' });
  private readonly options = element('div', { class: 'choices' });
  private optionsShown: string | undefined;
  private readonly arena = element('div', { class: 'arena' });
  private readonly notice = element('div', { class: 'notice', 'aria-hidden': 'true' });
  private readonly choose = (choice: Choice): void =>
    this.parts.dispatch({ type: 'choice', choice });
  private readonly chooseOnCard = (choice: Choice): void =>
    this.parts.dispatch({ type: 'choice', choice, onCard: true });
  private readonly card = new CardView(this.chooseOnCard);
  private readonly statusLine = new StatusLine(() => this.chooseOnCard({ type: 'goBack' }));
  private readonly announcer = new Announcer();
  private readonly cheers = new Cheers();
  private readonly hud: Hud;
  private readonly view: View;
  private readonly arrangement: Arrangement;
  private gallery: Gallery | undefined;
  private drawn: Snapshot | undefined;
  private theme = readTheme();

  constructor(private readonly parts: Parts) {
    const { id, game, hand, dispatch, redraw } = parts;
    const { board, tools, arena, options, choose } = this;
    const title = GAMES[id].title();
    this.hud = new Hud(dispatch);
    board.setAttribute('aria-label', title);
    arena.append(board, this.card.element);
    const video = hand.layer.element;
    (game.video === 'behind' ? board : arena).append(video);
    const heading = element('h1', { class: 'visually-hidden' }, title);
    this.main = element('main', { 'data-game': id }, heading, this.hud.element, arena, tools);
    const foot = [this.waitLine, this.statusLine, this.fingertip, this.announcer];
    this.main.append(...foot.map((part) => part.element));
    document.body.append(this.main);
    this.view = game.createView({
      ...{ board, tools, options, choose, redraw },
      act: (intent) => choose({ type: 'act', intent }),
      press: (letter) =>
        dispatch({ type: 'action', action: { input: 'mouse', type: 'letter', letter } }),
    });
    board.append(this.notice, this.cheers.element);
    // After a click by mouse, Space should be the game's again and not that button's.
    this.main.addEventListener('click', ({ detail }) => detail > 0 && this.focus());

    this.arrangement = new Arrangement(
      { main: this.main, hud: this.hud.element, video, arena, board, card: this.card.element },
      redraw,
    );
    watchTheme(() => {
      this.theme = readTheme();
      redraw();
    });
  }

  get activity(): Activity | undefined {
    return this.drawn?.activity;
  }

  get boardSide(): number {
    const { width, height } = this.arrangement.space;
    return canBeSeen() ? Math.min(width, height) : Infinity;
  }

  extent(): Extent {
    const run = this.drawn?.run;
    return run
      ? this.parts.game.extent(run.state, this.arrangement.space)
      : { width: 1, height: 1 };
  }

  focus(): void {
    const cover = this.gallery ?? (this.card.isMenu ? this.card : undefined);
    (cover ?? this.view).focus?.();
    if (!cover && !this.board.contains(document.activeElement))
      this.board.focus({ preventScroll: true });
  }

  hear(action: Action): void {
    (this.card.isMenu ? this.card : this.view).hear?.(action);
  }

  draw(now: Shown): Next {
    const { hand } = this.parts;
    this.drawn = now;
    const { run } = now;
    const card = cardFor(now);
    const pointer = hand.pointerAt(performance.now());
    this.hud.draw(now);
    this.statusLine.draw(now);
    this.card.show(card, (run?.phaseMs ?? 0) / HAND_WAIT_MS);
    this.drawOverlay(now);
    this.main.classList.toggle('by-hand', now.camera.status.state === 'live');
    this.main.classList.toggle('dealt', run !== undefined);
    this.arrangement.apply(this.extent(), card && this.cardNeeds(card, now));
    this.fingertip.draw(pointer, hand.pinching);
    if (run?.deal.mode !== this.optionsShown) this.drawOptions(now);
    this.options.classList.toggle('gone', !isOpenToChoice(now));
    const isAnimating = run !== undefined && this.drawBoard(now, run, pointer);
    this.describe(now, pointer);
    if (run) this.announcer.follow(now, run, card, this.cheers.follow(now, run, card));
    // The button that had the focus may just have gone, with its card or its gallery.
    const isCovered = this.gallery !== undefined || this.card.isMenu;
    if (document.hasFocus() && (isCovered || document.activeElement === document.body))
      this.focus();
    return isAnimating || pointer ? 'frame' : nextFrame(now);
  }

  private drawOptions(now: Shown): void {
    const opener = optionsButton(now);
    this.options.replaceChildren(...(opener ? [menuButton(opener, this.choose)] : []));
    this.optionsShown = now.run?.deal.mode;
  }

  private drawOverlay({ game, run, overlay, guardMs }: Shown): void {
    this.main.inert = overlay?.is === 'gallery';
    if (!this.main.inert) this.gallery?.close();
    this.gallery = this.main.inert
      ? (this.gallery ??
        game.createGallery?.(this.chooseOnCard, run && game.imagesOf?.(run.state)[0]))
      : undefined;
    for (const node of [this.card.element, this.statusLine.element, ...(this.gallery?.lists ?? [])])
      setAttributes(node, { 'aria-disabled': guardMs > 0 ? 'true' : undefined });
  }

  private drawBoard(now: Shown, run: RunView, fingertip: Point | undefined): boolean {
    const { game, replay, settings } = now;
    const { byHand, input } = run;
    const rejoining = run.phase === 'rejoining';
    const back = byHand ? t('Bring your finger back to the head') : t('Point at the head');
    const own = run.phase === 'playing' ? game.notice?.(run.state) : undefined;
    setText(this.notice, own ?? (rejoining ? back : `${run.count || ''}`));
    setAttributes(this.notice, { 'data-step': run.phase });
    const [sight] = this.keptInView(run);
    this.notice.classList.toggle('low', sight !== undefined && sight.y < this.extent().height / 3);
    const props = {
      phase: plainPhase(run),
      extent: this.extent(),
      input,
      pointer: byHand ? fingertip : ((input ? undefined : fingertip) ?? this.mouse),
      fingertip,
      rejoining,
      overMs: run.phase === 'over' ? run.phaseMs : 0,
      overVideo: this.parts.hand.isBehindBoard,
      theme: this.theme,
      reducedMotion: prefersStillness(),
      settings,
    };
    if (!replay?.state) return this.view.draw(run.state, props, ghostIn(now));
    const phase = game.rules.outcome(replay.state) ? 'over' : 'playing';
    return this.view.draw(replay.state, {
      ...props,
      phase,
      pointer: undefined,
      overMs: 0,
      overVideo: false,
    });
  }

  private describe(now: Shown, pointer: Point | undefined): void {
    const { gameId, game, run, replay, failure } = now;
    const { status } = now.camera;
    const [shown, ghost] = [replay?.state ?? run?.state, ghostIn(now)];
    const facts = {
      phase: run?.interlude?.phase ?? (run ? plainPhase(run) : failure && 'ready'),
      mode: run && playedMode(gameId, run.deal).id,
      target: run?.deal.target?.toString(),
      replay: replay?.state ? replay.part : undefined,
      ghost: ghost ? `${game.rules.score(ghost)}` : undefined,
      score: `${run ? game.rules.score(shown) : 0}`,
      camera: status.state === 'live' ? status.source : status.state,
      pointer: pointer && `${pointer.x.toFixed(3)},${pointer.y.toFixed(3)}`,
      ...(run && game.facts?.(shown)),
    };
    for (const [name, value] of Object.entries(facts))
      setAttributes(this.main, { [`data-${name}`]: value });
  }

  private keptInView(run: RunView): readonly Area[] {
    const [phase, extent] = [plainPhase(run), this.extent()];
    const own = this.parts.game.keepInView?.(run.state, phase, extent);
    return own ?? (phase === 'paused' ? [] : [{ x: 0, y: 0, ...extent }]);
  }

  private cardNeeds(card: Card, { run, replay, camera }: Shown): CardNeeds | 'caption' {
    if (run?.interlude && !run.interlude.next) return 'caption';
    if (replay) return { keep: [{ x: 0, y: 0, ...this.extent() }], byHand: false };
    // A pause for a lost hand ends when the hand is back, so no hand has to reach its card.
    const waitsForHand = run?.phase === 'paused' && run.reason === 'hand';
    const byHand = camera.status.state === 'live' && !waitsForHand;
    const keep = run && !card.isMenu ? this.keptInView(run) : [];
    // The ways out of an error must all be in view.
    const isReady = run?.phase === 'ready' && card.alert === undefined && !card.isMenu;
    return { keep, byHand, isReady };
  }
}

function ghostIn({ ghost, settings }: Snapshot): unknown {
  return settings.ghost ? ghost?.state : undefined;
}
