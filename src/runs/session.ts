import { findMode, type GameId, GAMES } from '../common/catalog';
import { type Deal, freshDeal, type Subject } from '../common/deal';
import { answer } from '../common/hostRequests';
import type { Opening, PageLink, ToPage } from '../common/messages';
import { CHALLENGE, type Mode } from '../common/modes';
import { hasAllOf, isAheadOf, isUnderWay, type SavedRun } from '../common/savedRun';
import type { Ghosts } from './ghosts';
import { type RunRecord, runOf } from './record';
import type { Shelf } from './shelf';

export interface SessionServices {
  readonly shelf: Shelf;
  readonly ghosts: Ghosts;
  readonly chosenMode: () => Mode | undefined;
}

type Dealing = Pick<Opening, 'isDefault'> & { readonly deal: Deal };

export class Session {
  /** What the page was last told to open, or has saved since. The next page opens that. */
  private opening: Opening | undefined;
  private saved: SavedRun | undefined;
  private readonly onShelfChange = (): void => this.follow();

  constructor(
    private readonly game: GameId,
    private readonly link: PageLink,
    private readonly services: SessionServices,
  ) {
    const { ghosts, shelf } = services;
    shelf.listeners.add(this.onShelfChange);
    answer(link, 'ping', () => undefined);
    answer(link, 'saveRun', ({ run, knownEvents }) => this.save(run, knownEvents));
    answer(link, 'findGhost', (deal) => ghosts.find(game, deal));
    link.on('forgetGhost', ({ deal }) => ghosts.forget(game, deal));
    link.on('cannotRead', ({ run }) => {
      for (const record of shelf.all())
        if (hasAllOf(record, run) && hasAllOf(run, record)) shelf.setAside(record);
      this.play();
    });
  }

  /** The deal that a new page is about to make, if it has no run to go on with. */
  get pendingDeal(): Deal | undefined {
    return this.opening?.deal;
  }

  /** A tab that the editor has restored shows what it showed, even an end card. */
  greeting(): ToPage[] {
    const last = this.ofGame().find((record) => this.services.shelf.isHere(record));
    const opening = (this.opening ??= {
      type: 'open',
      serial: 0,
      ...(last ? { run: runOf(last) } : this.usual()),
    });
    return [opening, { type: 'saving', failure: this.services.shelf.failure }];
  }

  /** Goes on with the latest run in this workspace, of this mode if one is named, or else deals. */
  play(modeId?: string): void {
    const usual = this.usual(modeId);
    const { deal } = usual;
    const isAlike = ({ mode, day }: Deal): boolean => mode === deal.mode && day === deal.day;
    const fits = (record: RunRecord): boolean =>
      this.services.shelf.isHere(record) && (deal.mode !== modeId || isAlike(record.deal));
    this.goOnOr(usual, fits);
  }

  playOrdinary(): void {
    const { shelf } = this.services;
    this.goOnOr(this.usual(), (record) => shelf.isHere(record) && record.deal.mode !== CHALLENGE);
  }

  /** Goes on with this image's run, wherever that was begun, or else deals. */
  playOn(subject: Subject, modeId?: string): void {
    const { game } = this;
    const { modes } = GAMES[game];
    const asked = [findMode(game, modeId), this.services.chosenMode(), ...modes];
    const { id } = asked.find((mode) => mode?.choices) ?? modes[0];
    const nameOf = ({ image, scene }: Subject): unknown => image?.digest ?? image?.uri ?? scene;
    this.goOnOr(
      { deal: { ...freshDeal(game, id), ...subject } },
      ({ deal }) => nameOf(deal) === nameOf(subject),
    );
  }

  open(what: Pick<Opening, 'deal' | 'run' | 'isDefault'>, isChosen = true): void {
    this.opening = { type: 'open', serial: (this.opening?.serial ?? 0) + 1, isChosen, ...what };
    this.link.send(this.opening);
  }

  /** A page may be hidden or closed before it has saved its pause. */
  pageGone(): void {
    if (this.saved?.phase === 'playing')
      this.services.shelf.save(this.game, (this.saved = { ...this.saved, phase: 'paused' }));
  }

  dispose(): void {
    const { shelf } = this.services;
    shelf.listeners.delete(this.onShelfChange);
    this.pageGone();
    shelf.panelClosed(this.game);
  }

  private usual(modeId?: string): Dealing {
    const { game } = this;
    const { modes, picksImage } = GAMES[game];
    const [first] = modes;
    const chosen = findMode(game, modeId) ?? (first.choices && this.services.chosenMode());
    const { id, choices } = chosen ?? first;
    // A challenge is the same for everyone, whatever images they have.
    const deal = { ...freshDeal(game, id), ...(picksImage && choices && { another: true }) };
    return { deal, isDefault: !chosen };
  }

  private ofGame(): RunRecord[] {
    return this.services.shelf.all().filter(({ game, left }) => game === this.game && !left);
  }

  /** A run with work in it comes first, and then the one in the panel. */
  private goOnOr(dealing: Dealing, fits: (record: RunRecord) => boolean): void {
    const shown = this.opening?.run;
    const claim = (record: RunRecord): number =>
      2 * Math.sign(record.work) + Number(shown !== undefined && hasAllOf(record, shown));
    const [found] = this.ofGame()
      .filter((record) => isUnderWay(record) && fits(record) && claim(record) > 0)
      .sort((a, b) => claim(b) - claim(a));
    this.open(found ? { run: runOf(found) } : dealing);
  }

  private save(part: SavedRun, knownEvents: number): void {
    const { game, saved: before } = this;
    const { ghosts, shelf } = this.services;
    const isDiscarded = shelf.all().some((one) => one.left === 'discarded' && hasAllOf(one, part));
    // A page pauses the run that it is told to leave.
    if (isDiscarded && before?.id === part.id) return;
    const known = before?.log?.events.slice(0, knownEvents) ?? [];
    const log = part.log && { ...part.log, events: [...known, ...part.log.events] };
    const run = { ...part, log };
    if (before && before.id !== run.id && isUnderWay(before)) ghosts.offer(game, before);
    if (before?.id === run.id && before.phase !== 'over' && run.phase === 'over')
      ghosts.offer(game, run);
    [this.saved, this.opening] = [run, { type: 'open', serial: this.opening?.serial ?? 0, run }];
    shelf.inPanels.set(game, run.id);
    shelf.save(game, run);
  }

  /** Keeps the page up with a run that another window has moved on, or that the player has discarded. */
  private follow(): void {
    const { shelf } = this.services;
    const shown = this.opening?.run;
    const record = shown && shelf.all().find((other) => hasAllOf(other, shown));
    this.link.send({ type: 'saving', failure: shelf.failure });
    if (record?.left === 'discarded') this.open(this.usual());
    else if (record && isAheadOf(record, shown) && shown.phase !== 'playing')
      this.open({ run: runOf(record) }, false);
  }
}
