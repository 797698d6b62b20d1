import { type GameId, modeOf } from '../../src/common/catalog';
import { dated, type Deal } from '../../src/common/deal';
import type { HostLink, Opening } from '../../src/common/messages';
import { hasAllOf, type SavedRun } from '../../src/common/savedRun';
import type { EndedWait } from '../../src/common/waits';
import type { Action } from '../input/actions';
import { isOutdated } from './challenge';
import { contextAfter, FIRST_CONTEXT } from './context';
import { dealRun, failureOf, fittingMode, nextDeal, restoreRun } from './dealing';
import {
  type Choice,
  type Effects,
  isOn,
  type Overlay,
  type PageEvent,
  type Snapshot,
  type Stage,
} from './events';
import type { Game } from './game';
import { Ghost } from './ghost';
import { cardName, choiceOf, commandOf } from './keys';
import { News } from './news';
import { resultOf, verdictOf } from './records';
import { Replay } from './replay';
import type { Run } from './run';
import { Saver } from './saver';

/** Keys and clicks that were meant for whatever a card has replaced are still on their way. */
export const GUARD_MS = 500;
export const WAY_BACK_MS = 8000;
/** Until the host has moved the keyboard, what the player types for their work arrives here. */
export const LEAVING_MS = 1500;

/** The state of a game's page. Every event enters by `dispatch`, and goes to whatever is on top. */
export class Machine {
  private run: Run | undefined;
  private stage: Stage | undefined = { is: 'dealing' };
  private overlay: Overlay | undefined;
  /** A page's first ready card has replaced nothing. */
  private card: { name?: string; since: number } = { name: 'ready', since: -Infinity };
  private left: { readonly run: Run; readonly at: number } | undefined;
  private replayed: Snapshot['replayed'];
  private serial: number | undefined;
  private context = FIRST_CONTEXT;
  private leavingUntil = -Infinity;
  private readonly news = new News((upToId) => this.link.send({ type: 'newsRead', upToId }));
  private readonly saver: Saver;
  private readonly ghost: Ghost;

  constructor(
    private readonly gameId: GameId,
    private readonly game: Game,
    private readonly link: HostLink,
    private readonly effects: Effects,
  ) {
    this.ghost = new Ghost(game, link, effects.redraw);
    this.saver = new Saver(gameId, game, link, {
      keepInPanel: effects.keepInPanel,
      onContact: () => {
        this.settle();
        effects.redraw();
      },
    });
    this.saver.ping();
  }

  snapshot(): Snapshot {
    const { gameId, run, stage, overlay, replayed, card, left } = this;
    const [now, result] = [this.effects.now(), run && resultOf(gameId, this.game, run)];
    return {
      ...this.context,
      ...{ gameId, overlay, result, replayed, run: run?.view(), ghost: this.ghost.view() },
      activity: stage?.is ?? run?.activity ?? 'dealing',
      comingMode: stage?.is === 'dealing' ? stage.chosenMode : undefined,
      verdict: run && verdictOf(gameId, run.deal, result),
      failure: stage?.is === 'failed' ? stage.failure : undefined,
      replay: stage?.is === 'replaying' ? stage.replay.view() : undefined,
      guardMs: card.name ? Math.max(0, card.since + GUARD_MS - now) : 0,
      wayBackMs: left ? Math.max(0, left.at + WAY_BACK_MS - now) : 0,
      isCutOff: this.saver.isCutOff,
      hasCamera: this.effects.hasCamera,
    };
  }

  dispatch(event: PageEvent): void {
    if (this.run && !this.stage && !this.overlay && isOutdated(this.run))
      this.choose({ type: 'deal', like: 'last' }, false);
    const { run, stage, overlay, context } = this;
    this.context = contextAfter(context, event);
    const isInput = event.type === 'action' || event.type === 'choice';
    if (isInput && this.effects.now() < this.leavingUntil) return;
    if (event.type === 'action') this.hear(event.action);
    else if (event.type === 'choice')
      this.choose(event.choice, event.onCard ?? overlay !== undefined);
    else if (event.type === 'ticks') run?.advance(event.ticks);
    else if (event.type === 'handPoints') run?.pointAtButton(event.atButton);
    else if (event.type === 'mouseLeft') run?.loseMouse();
    else if (event.type === 'hidden') run?.pause('away');
    else if (event.type === 'blur' && !run?.steering.byHand) run?.pause('focus');
    else if (event.type === 'open') this.open(event);
    else if (event.type === 'putAway') this.putAway();
    else if (event.type === 'chooseImage') this.cover({ is: 'gallery' });
    else if (event.type === 'waits') {
      const { waits, isNew } = this.news.hear(event.news);
      if (isNew) this.showNews(waits);
      else if (overlay?.is === 'news') this.overlay = waits[0] && { is: 'news', waits };
    } else if (event.type === 'camera' && event.camera.status !== context.camera.status) {
      if (event.camera.status.state === 'error') run?.pause('camera');
    } else if (event.type === 'frame' && stage?.is === 'replaying') {
      if (!stage.replay.advance(event.ticks)) this.stage = undefined;
    }
    this.settle();
  }

  /** It saves at once, since a page that is being hidden gets no further frame. */
  private settle(): void {
    const { run, stage, overlay, context } = this;
    const now = this.effects.now();
    if (this.saver.isCutOff) run?.pause('cutOff');
    if (run?.reason === 'away' && context.isChosen && isOn(context.camera)) run.awaitHand();
    if (overlay?.is !== 'news') this.news.markRead();
    const name =
      stage?.is === 'dealing' && !overlay ? this.card.name : cardName(overlay ?? stage, run);
    if (name !== this.card.name) this.card = { name, since: now };
    if (run) this.saver.save(run, now);
    this.ghost.follow(run);
  }

  private hear(action: Action): void {
    const { run, stage, overlay } = this;
    if (run && !stage && !overlay && !commandOf(action, run.isSteerable)) {
      const isTaken = run.hear(action);
      this.effects.toView(action);
      if (isTaken) return;
    }
    if (overlay?.is === 'menu') this.effects.toView(action);
    const now = this.snapshot();
    // A player who is still steering has not seen the news yet.
    if (overlay?.is === 'news' && action.type === 'press' && now.guardMs > 0)
      this.card.since = this.effects.now();
    const choice = overlay === this.overlay && choiceOf(action, now);
    if (choice) this.choose(choice, action.type !== 'cancel');
  }

  private choose(choice: Choice, isGuarded: boolean): void {
    const { run, stage, overlay, link, effects } = this;
    const now = this.snapshot();
    const { type } = choice;
    const isInGallery = overlay?.is === 'gallery';
    if (isGuarded && now.guardMs > 0 && !(isInGallery && type === 'dismiss')) return;
    if (isInGallery !== (type === 'chooseImage') && type !== 'dismiss') return;
    const reachable = stage || overlay ? undefined : run;
    if (type === 'act') reachable?.act(choice.intent);
    else if (type === 'pause') run?.pause('player');
    else if (type === 'countIn') reachable?.countIn();
    else if (type === 'gallery') this.cover({ is: 'gallery' });
    else if (type === 'menu') this.cover({ is: 'menu', menu: choice.menu });
    else if (type === 'replay') void this.replay(new Replay(choice.part));
    else if (type === 'send') link.send(choice.message);
    else if (type === 'putAway') this.putAway(choice.backTo);
    else if (type === 'goBack' && this.left && now.wayBackMs > 0 && overlay?.is !== 'news') {
      this.overlay = undefined;
      this.show(this.left.run);
    } else if (type === 'dismiss' && overlay) this.overlay = undefined;
    else if (type === 'dismiss' && run && stage?.is !== 'dealing') this.stage = undefined;
    else if (type === 'resume') {
      this.overlay = undefined;
      reachable?.startByKey();
      if (!stage) run?.resume();
    } else if (type === 'quit') {
      reachable?.quit();
      this.putAway();
    } else if (type === 'deal') {
      const retried = choice.like === 'last' && !choice.mode ? now.failure?.run : undefined;
      const deal = retried?.deal ?? nextDeal(this.game, now, choice);
      if (deal) void this.begin(deal, retried, choice.mode);
    } else if (type === 'chooseImage') {
      const [{ subject }, mode] = [choice, (now.failure ?? run)?.deal.mode];
      this.overlay = undefined;
      this.saver.ping();
      link.send({ type: 'openGame', game: this.gameId, subject, mode });
    } else if (type === 'useKeys') {
      effects.camera();
      reachable?.takeOver('keys');
    } else if (type === 'camera') {
      const value = choice.terms?.device;
      if (choice.terms && !isOn(now.camera)) reachable?.awaitHand();
      effects.camera(choice.terms);
      if (value) link.send({ type: 'changeSetting', change: { name: 'camera.device', value } });
    } else if (type === 'toggle') {
      const [name, value] = [choice.setting, !now.settings[choice.setting]];
      // It switches at once, since saving a setting takes a while.
      this.context = { ...this.context, settings: { ...now.settings, [name]: value } };
      link.send({ type: 'changeSetting', change: { name, value } });
    }
  }

  private cover(overlay: Overlay): void {
    if (overlay.is === 'gallery' && !this.game.imagesOf) return;
    this.overlay = overlay;
    if (this.stage?.is === 'replaying') this.stage = undefined;
    this.run?.pause(overlay.is === 'news' ? 'work' : 'player');
  }

  private showNews(waits: readonly EndedWait[]): void {
    this.cover({ is: 'news', waits });
    if (this.context.room === 'enlarged') this.link.send({ type: 'enlarge', isOn: false });
  }

  /** The host closes the panel, but may be slow to. */
  private putAway(backTo?: number): void {
    this.run?.pause('player');
    this.settle();
    this.effects.camera();
    this.saver.ping();
    this.leavingUntil = this.effects.now() + LEAVING_MS;
    this.link.send({ type: 'close', backTo });
    this.news.markRead();
  }

  private open({ serial, run: saved, deal, isDefault }: Opening): void {
    const { run, overlay, game, context, effects } = this;
    if (serial === this.serial) return;
    this.serial = serial;
    if (saved && run && hasAllOf(run, saved)) {
      this.stage = undefined;
    } else if (saved) void this.begin(saved.deal, saved);
    else if (deal) {
      const mode = isDefault ? fittingMode(game, context.standings, effects.boardSide) : undefined;
      void this.begin(dated(this.gameId, { ...deal, mode: mode ?? deal.mode }), undefined, mode);
    }
    // News that came while the game was opening is still unread.
    this.overlay = overlay?.is === 'news' ? overlay : undefined;
  }

  /** The present run stays until the next is known to work, and on the shelf after that. */
  private async begin(deal: Deal, saved?: SavedRun, chosenMode?: string): Promise<void> {
    const { game, link } = this;
    const dealing: Stage = { is: 'dealing', chosenMode };
    const isChoosing = chosenMode !== undefined && this.overlay?.is === 'menu';
    [this.stage, this.overlay] = [dealing, isChoosing ? this.overlay : undefined];
    const lastMode = this.run?.deal.mode;
    this.run?.pause('player');
    this.saver.ping();
    try {
      const run = await (saved ? restoreRun(game, saved) : dealRun(this.gameId, game, deal));
      if (this.stage !== dealing) return;
      if (run) this.show(run);
      else if (saved) link.send({ type: 'cannotRead', run: saved });
      if (chosenMode) this.remember(chosenMode, lastMode);
    } catch (error) {
      if (this.stage !== dealing) return;
      this.stage = { is: 'failed', failure: failureOf(error, { deal, run: saved }) };
      if (this.overlay?.is === 'menu') this.overlay = undefined;
    }
    this.settle();
    this.effects.redraw();
  }

  /** A mode with no speed or size of its own leaves those as they were. */
  private remember(mode: string, lastMode = mode): void {
    const [last, chosen] = [lastMode, mode].map((id) => modeOf(this.gameId, id).choices);
    const choices = { ...this.context.choices, ...last, ...chosen };
    this.context = { ...this.context, choices };
    this.link.send({ type: 'rememberMode', mode, choices });
  }

  private show(run: Run): void {
    const { run: last, left, overlay, context } = this;
    last?.pause('player');
    this.settle();
    // After several new games in a row, the way back is still to the last one with work in it.
    const earlier = left && this.snapshot().wayBackMs > 0 ? left.run : undefined;
    const back = last?.underWay && last.progress.work > 0 ? last : earlier;
    this.left = back && back.id !== run.id ? { run: back, at: this.effects.now() } : undefined;
    [this.run, this.stage, this.replayed] = [run, undefined, undefined];
    if (overlay) this.cover(overlay);
    else if (!context.hasFocus && !isOn(context.camera)) run.pause('focus');
  }

  private async replay(replay: Replay): Promise<void> {
    const { run } = this;
    if (run?.phase !== 'over' || (this.stage && this.stage.is !== 'replaying')) return;
    const replaying: Stage = { is: 'replaying', replay };
    [this.stage, this.overlay, this.replayed] = [replaying, undefined, 'seen'];
    const isSound = await replay.load(this.game.rules, run);
    if (!isSound && this.stage === replaying) [this.stage, this.replayed] = [undefined, 'broken'];
    this.settle();
    this.effects.redraw();
  }
}
