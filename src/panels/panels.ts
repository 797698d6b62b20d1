import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Broker } from '../camera/broker';
import { nextPart, weakestPart } from '../challenges/nextPart';
import { dayOf } from '../common/calendar';
import { type ChallengeDay, challengeOn, partDayOf } from '../common/challenge';
import type { Images } from '../images/images';
import { findMode, GAME_IDS, type GameId, GAMES } from '../common/catalog';
import type { Deal, Subject } from '../common/deal';
import type { ToPage } from '../common/messages';
import { CHALLENGE } from '../common/modes';
import type { Runs } from '../runs/activate';
import { runOf } from '../runs/record';
import { Session } from '../runs/session';
import type { Scores } from '../scores/scores';
import type { WaitService } from '../waits/service';
import type { Keyboard } from './keyboard';
import { Leaving } from './leaving';
import { gameIcon, type PageKind, pageOptions, type Site } from './html';
import { PageHandle } from './page';
import type { Placement } from './placement';
import type { Preferences } from './preferences';
import { mayCloseDeadTab, tabOf, wakeTab } from './tabs';
import { whereHandsPlay } from '../common/camera';
import { copy, inform } from '../notices';

export interface Services {
  readonly site: Site;
  readonly preferences: Preferences;
  readonly scores: Scores;
  readonly runs: Runs;
  /** Undefined in a host that can reach no camera. */
  readonly camera: Broker<vscode.WebviewPanel> | undefined;
  readonly images: Images;
  readonly waits: WaitService;
  readonly placement: Placement;
  readonly keyboard: Keyboard;
}

const gameKind = (game: GameId): PageKind => ({
  viewType: `arcade.${game}`,
  title: GAMES[game].title(),
  bundle: GAMES[game].folder,
  game,
});

const cameraSetupKind = (): PageKind => ({
  viewType: 'arcade.cameraSetup',
  title: t('Set Up Camera'),
  bundle: 'camera-setup',
});

export class Panels {
  private readonly kinds = [...GAME_IDS.map(gameKind), cameraSetupKind()];
  private readonly pages = new Map<string, PageHandle>();
  private readonly sessions = new WeakMap<PageHandle, Session>();
  private readonly leaving: Leaving;

  constructor(private readonly services: Services) {
    this.leaving = new Leaving(services.keyboard, services.placement);
  }

  private get games(): PageHandle[] {
    return [...this.pages.values()].filter(({ kind }) => kind.game);
  }

  async play(game: GameId, mode?: string): Promise<void> {
    await this.open(gameKind(game), (session) => session.play(mode));
  }

  /** As `play`, but a part of the challenge that is under way stays on the shelf. */
  async playOrdinary(game: GameId): Promise<void> {
    await this.open(gameKind(game), (session) => session.playOrdinary());
  }

  async playDaily(wanted: unknown): Promise<void> {
    const { shelf, refresh } = this.services.runs;
    await refresh();
    const today = this.today();
    const part = nextPart(today, shelf, wanted) ?? nextPart(today, shelf, weakestPart(today));
    if (part) await this.open(gameKind(part.game), part.open);
  }

  /** Without a subject, the player chooses one in the game's gallery. */
  async playOn(game: GameId, subject?: Subject, mode?: string): Promise<void> {
    const image = subject?.image && (await this.services.images.identify(subject.image));
    await this.open(gameKind(game), (session, page) =>
      subject ? session.playOn({ ...subject, image }, mode) : page.deliver({ type: 'chooseImage' }),
    );
  }

  async deal(game: GameId, deal: Deal): Promise<void> {
    await this.open(gameKind(game), (session) => session.open({ deal }));
  }

  async goOn(game: GameId, key: string): Promise<void> {
    await this.open(gameKind(game), (session) => {
      const record = this.services.runs.shelf.find(key);
      if (record) session.open({ run: runOf(record) });
      else session.play();
    });
  }

  async setUpCamera(): Promise<void> {
    if (this.services.camera) await this.open(cameraSetupKind());
    else inform(whereHandsPlay());
  }

  /** Puts the game in view away, or else goes on with the last one, or with the challenge that it was a part of. */
  async toggle(inTerminal: boolean | undefined): Promise<void> {
    const { keyboard, runs } = this.services;
    const askedAt = Date.now();
    const inGame = inTerminal ? undefined : this.games.find(({ panel }) => panel.active);
    if (inTerminal !== undefined && !inGame) keyboard.lastPlace.keyPressed(inTerminal);
    const asked = this.games.map((page) => this.leaving.ask(page, page === inGame));
    if ((await Promise.all(asked)).includes(true)) return;
    await runs.refresh();
    const covered = this.games.find(({ panel }) => panel.visible);
    const latest = runs.shelf.latestHere();
    const isInChallenge = !covered && partDayOf(latest?.deal) === dayOf(new Date());
    const chosenPart = latest?.phase === 'over' ? undefined : latest?.game;
    const part = isInChallenge ? nextPart(this.today(), runs.shelf, chosenPart) : undefined;
    const game = part?.game ?? covered?.kind.game ?? latest?.game ?? GAME_IDS[0];
    await this.open(gameKind(game), part?.open ?? ((session) => session.play()), askedAt);
  }

  async restore(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    const kind = this.kinds.find(({ viewType }) => viewType === panel.viewType);
    if (!kind) return;
    const page = this.pages.has(kind.viewType) ? undefined : this.adopt(panel, kind);
    if (kind.game) await this.services.runs.recover(kind.game, state);
    if (!page) panel.dispose();
    // Another game may have taken the tab's place meanwhile.
    else if (!page.isClosed) await page.load(this.services.site);
  }

  private today(): ChallengeDay {
    const { scores } = this.services;
    scores.catchUp();
    return challengeOn(scores.challenge(), dayOf(new Date()));
  }

  private async open(
    kind: PageKind,
    choose?: (session: Session, page: PageHandle) => void,
    askedAt = Date.now(),
  ): Promise<void> {
    const { camera, placement, preferences, runs, site, waits } = this.services;
    if (kind.game) waits.gameAskedFor(askedAt);
    const withCamera =
      camera?.holder?.visible === true || preferences.settings()['camera.startWithGames'];
    // Games share one tab, so each opens in the place of the last.
    const sharing = kind.game ? this.kinds.filter(({ game }) => game) : [kind];
    const tabs = [kind, ...sharing].flatMap(({ viewType }) => tabOf(viewType) ?? []);
    let column = tabs[0]?.group.viewColumn;
    for (const one of sharing)
      if (!(await this.closeStrayTab(one)) && one.game === kind.game) return;
    if (preferences.settings().openIn === 'beside' && !this.pages.has(kind.viewType)) {
      column ??= await placement.columnBesideCode();
    }
    const known = this.pages.get(kind.viewType);
    // The editor answers in turn, and a new panel keeps it busy.
    const refreshed = runs.refresh();
    const page = known ?? this.create(kind, column);
    const session = this.sessions.get(page);
    known?.reveal();
    if (withCamera) camera?.passTo(page.panel, page.link);
    for (const other of kind.game ? this.games : []) if (other !== page) other.panel.dispose();
    const chosen = refreshed.then(() => session && choose?.(session, page));
    await (known
      ? chosen
      : page.load(
          site,
          chosen.then(() => this.opening(page)),
        ));
  }

  private opening(page: PageHandle): ToPage[] {
    const greeting = page.greeting();
    const [{ game }, deal] = [page.kind, this.sessions.get(page)?.pendingDeal];
    if (game && deal && (deal.another || findMode(game, deal.mode)?.levels))
      this.services.images.candidates.lookAhead(
        page.link,
        game,
        deal.mode,
        (message) => page.isClosed || page.post(message),
      );
    return greeting;
  }

  /** A tab from before this extension host has no page. False if the player keeps it. */
  private async closeStrayTab({ viewType, game }: PageKind): Promise<boolean> {
    const strayTab = (): vscode.Tab | undefined =>
      this.pages.has(viewType) ? undefined : tabOf(viewType);
    const { shelf, refresh } = this.services.runs;
    if (!strayTab()) return true;
    await refresh();
    const mayHoldRun = game && !shelf.all().some((run) => run.game === game && shelf.isHere(run));
    const asleep = strayTab();
    // Its state may hold a run that no host has heard of.
    const isDead = game && asleep && !(await wakeTab(asleep, () => !strayTab()));
    if (isDead && mayHoldRun && !(await mayCloseDeadTab())) return false;
    const tab = strayTab();
    // The tab of a panel that has just closed may be gone by now.
    if (tab) await Promise.allSettled([vscode.window.tabGroups.close(tab)]);
    return true;
  }

  private create(kind: PageKind, column = vscode.ViewColumn.Active): PageHandle {
    const options = pageOptions(this.services.site.extension);
    return this.adopt(
      vscode.window.createWebviewPanel(kind.viewType, kind.title, column, options),
      kind,
    );
  }

  private adopt(panel: vscode.WebviewPanel, kind: PageKind): PageHandle {
    const { camera, placement, preferences, site, waits } = this.services;
    const { game } = kind;
    const preferred = (): ToPage => ({
      type: 'preferences',
      settings: preferences.settings(),
      reach: preferences.reach(),
    });
    const page: PageHandle = new PageHandle(panel, kind, () => [
      preferred(),
      ...(game ? this.gameGreeting(game) : []),
      ...(this.sessions.get(page)?.greeting() ?? []),
      ...(camera?.greeting(panel) ?? []),
    ]);
    const { link } = page;
    this.pages.set(kind.viewType, page);
    camera?.serve(panel, link);
    page.subscriptions.push(
      preferences.onDidChange(() => link.send(preferred())),
      vscode.window.tabGroups.onDidChangeTabGroups(
        () => void placement.remember(kind.viewType, page.openedIn),
      ),
      { dispose: () => this.pages.delete(kind.viewType) },
      { dispose: () => camera?.forget(panel) },
    );
    link.on('changeSetting', ({ change }) => void preferences.change(change));
    link.on('saveReach', ({ reach }) => void preferences.saveReach(reach));
    link.on('openGame', ({ game, mode, subject }) => {
      if (subject) void this.playOn(game, subject, mode);
      else void (mode === CHALLENGE ? this.playDaily(game) : this.play(game, mode));
    });
    link.on('setUpCamera', () => void this.setUpCamera());
    link.on('dealGame', ({ game, deal }) => void this.deal(game, deal));
    link.on('copy', ({ text }) => copy(text));
    link.on('close', ({ backTo }) => void this.leaving.putAway(page, waits.toldOf(backTo)));
    if (game) this.serveGame(page, game);
    else panel.iconPath = vscode.Uri.joinPath(site.extension, 'media', 'icon.png');
    return page;
  }

  private gameGreeting(game: GameId): ToPage[] {
    const { preferences, scores } = this.services;
    return [
      { type: 'standings', standings: scores.standings(game) },
      { type: 'choices', choices: preferences.choices(game) },
    ];
  }

  private serveGame(page: PageHandle, game: GameId): void {
    const { link, panel, subscriptions } = page;
    const { images, placement, preferences, runs, scores, site, waits } = this.services;
    panel.iconPath = gameIcon(site.extension, game);
    const session = new Session(game, link, {
      ...runs,
      chosenMode: () => preferences.chosenMode(game),
    });
    this.sessions.set(page, session);
    subscriptions.push(
      session,
      panel.onDidChangeViewState(() => !panel.visible && session.pageGone()),
      scores.onDidChange(() => link.send({ type: 'standings', standings: scores.standings(game) })),
    );
    link.on('timeZone', ({ timeZone }) => scores.followTimeZone(timeZone));
    link.on('rememberMode', ({ mode, choices }) => preferences.rememberMode(game, mode, choices));
    placement.enlargement.serve(page);
    images.serve(link, game);
    waits.serve(page);
  }
}
