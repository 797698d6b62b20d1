import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Broker } from '../camera/broker';
import type { Images } from '../images/images';
import { GAME_IDS, type GameId, GAMES } from '../common/catalog';
import type { Subject } from '../common/deal';
import type { ToPage } from '../common/messages';
import { isUnfinished, type SavedRun } from '../common/savedRun';
import { answer } from '../common/hostRequests';
import type { Ghosts } from '../runs/ghosts';
import type { Runs } from '../runs/runs';
import type { Scores } from '../scores/scores';
import type { WaitService } from '../waits/service';
import { needsWorkspaceImages, type Wish, wishForGame, wishForImage } from './deals';
import type { PageKind, Site } from './html';
import { PageHandle, panelOptions } from './page';
import type { Placement } from './placement';
import type { Preferences } from './preferences';
import { tabOf, wakeTab } from './tabs';
import { whereHandsPlay } from '../common/camera';

export interface Services {
  readonly extension: vscode.Uri;
  readonly preferences: Preferences;
  readonly scores: Scores;
  readonly runs: Runs;
  readonly ghosts: Ghosts;
  /** The run in the state that the editor has kept for a game's panel, if there is one. */
  readonly runInPanel: (state: unknown) => SavedRun | undefined;
  /** Undefined in a host that can reach no camera. */
  readonly camera: Broker<vscode.WebviewPanel> | undefined;
  readonly images: Images;
  readonly waits: WaitService;
  readonly placement: Placement;
}

/** A page that is asked to put itself away saves its run first, but it may be gone. */
const LAST_SAVE_MS = 500;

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

/** Opens, reveals and restores the panels: one for each game, and one for the camera's set-up. */
export class Panels {
  private readonly kinds = [...GAME_IDS.map(gameKind), cameraSetupKind()];
  private readonly pages = new Map<string, PageHandle>();

  constructor(private readonly services: Services) {}

  private get site(): Site {
    const { extension, camera } = this.services;
    return { extension, hasCamera: camera !== undefined };
  }

  registerSerializers(): vscode.Disposable[] {
    return this.kinds.map((kind) =>
      vscode.window.registerWebviewPanelSerializer(kind.viewType, {
        deserializeWebviewPanel: (panel, state) => this.restore(kind, panel, state),
      }),
    );
  }

  async play(game: GameId, mode?: string): Promise<void> {
    await this.deal(game, wishForGame(this.services.preferences, game, mode));
  }

  /** Without a subject, the player chooses one in the game's gallery. */
  async playOn(game: GameId, subject?: Subject): Promise<void> {
    if (subject) await this.deal(game, wishForImage(this.services.preferences, game, subject));
    else await this.open(gameKind(game), { type: 'chooseImage' });
  }

  async deal(game: GameId, wish: Wish): Promise<void> {
    await this.open(gameKind(game), { type: 'deal', ...wish });
  }

  async setUpCamera(): Promise<void> {
    if (this.services.camera) await this.open(cameraSetupKind());
    else void vscode.window.showInformationMessage(whereHandsPlay());
  }

  /** Puts the games in view away, or else goes on with the one that was played last. */
  async toggle(): Promise<void> {
    const { runs } = this.services;
    const inView = [...this.pages.values()].filter(({ kind, panel }) => kind.game && panel.visible);
    for (const page of inView) {
      const timer = setTimeout(() => void this.putAway(page), LAST_SAVE_MS);
      page.subscriptions.push({ dispose: () => clearTimeout(timer) });
      page.link.send({ type: 'putAway' });
    }
    if (inView.length > 0) return;
    await runs.flush();
    await this.play(runs.latestFirst()[0]?.game ?? 'snake');
  }

  private async putAway(page: PageHandle): Promise<void> {
    const { placement } = this.services;
    await placement.remember(page.kind.viewType, page.openedIn);
    // A game that lay behind it would come forward, and take the keyboard. Its run is held.
    const behind = [...this.pages.values()]
      .filter(({ kind, panel }) => kind.game && !panel.visible)
      .map(({ panel }) => panel);
    if (!page.isClosed) await placement.close(page.panel, behind);
  }

  private async restore(kind: PageKind, panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    const { runs, runInPanel } = this.services;
    if (this.pages.has(kind.viewType)) {
      panel.dispose();
      return;
    }
    const page = this.adopt(panel, kind);
    if (kind.game) await runs.load(kind.game, runInPanel(state));
    await page.load(this.site);
  }

  private async open(kind: PageKind, message?: ToPage): Promise<void> {
    const { camera, placement, preferences, runs } = this.services;
    placement.noteKeyboard();
    const withCamera =
      camera?.holder?.visible === true || preferences.settings()['camera.startWithGames'];
    let column = tabOf(kind.viewType)?.group.viewColumn;
    if (column && !(await this.closeStrayTab(kind))) return;
    if (preferences.settings().openIn === 'beside' && !this.pages.has(kind.viewType)) {
      column ??= await placement.columnBesideCode();
    }
    const known = this.pages.get(kind.viewType);
    // The editor answers in turn, and a new panel keeps it busy.
    const loading = kind.game && !known ? runs.load(kind.game) : Promise.resolve();
    const page = known ?? this.create(kind, column);
    known?.reveal();
    if (message) page.deliver(message);
    if (withCamera) camera?.passTo(page.panel, page.link);
    if (!known)
      await page.load(
        this.site,
        loading.then(() => this.opening(page, message)),
      );
  }

  /** What is written into a new page. */
  private async opening(page: PageHandle, message: ToPage | undefined): Promise<ToPage[]> {
    const { images, runs } = this.services;
    const { game } = page.kind;
    const isDealing = game && message?.type === 'deal' && !isUnfinished(runs.of(game));
    const willSearch = isDealing && needsWorkspaceImages(game, message);
    const found = willSearch ? await images.lookAhead(page.link) : [];
    return [...found, ...page.greeting()];
  }

  /** A tab from before this extension host has no page. False if the player keeps it. */
  private async closeStrayTab({ viewType, game }: PageKind): Promise<boolean> {
    const strayTab = (): vscode.Tab | undefined =>
      this.pages.has(viewType) ? undefined : tabOf(viewType);
    const mayHoldRun = game && strayTab() && !(await this.services.runs.load(game));
    const asleep = strayTab();
    if (mayHoldRun && asleep && !(await wakeTab(asleep, () => !strayTab()))) return false;
    const tab = strayTab();
    // The tab of a panel that has just closed may be gone by now.
    if (tab) await Promise.allSettled([vscode.window.tabGroups.close(tab)]);
    return true;
  }

  private create(kind: PageKind, column = vscode.ViewColumn.Active): PageHandle {
    const options = panelOptions(this.services.extension);
    return this.adopt(
      vscode.window.createWebviewPanel(kind.viewType, kind.title, column, options),
      kind,
    );
  }

  private adopt(panel: vscode.WebviewPanel, kind: PageKind): PageHandle {
    const { camera, placement, preferences, waits } = this.services;
    const { game } = kind;
    const preferred = (): ToPage => ({
      type: 'preferences',
      settings: preferences.settings(),
      reach: preferences.reach(),
    });
    const page: PageHandle = new PageHandle(panel, kind, () => [
      preferred(),
      ...(game ? this.gameGreeting(page, game) : []),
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
    link.on(
      'openGame',
      ({ game, mode, subject }) =>
        void (subject ? this.playOn(game, subject) : this.play(game, mode)),
    );
    link.on('setUpCamera', () => void this.setUpCamera());
    link.on('copy', ({ text }) => void copy(text));
    link.on('close', ({ backTo }) => {
      void this.putAway(page).then(() => waits.goBack(backTo));
    });
    if (game) this.serveGame(page, game);
    else panel.iconPath = vscode.Uri.joinPath(this.services.extension, 'media', 'icon.png');
    return page;
  }

  private gameGreeting(page: PageHandle, game: GameId): ToPage[] {
    const { preferences, runs, scores } = this.services;
    const wish = page.withdraw('deal') ?? { ...wishForGame(preferences, game), keep: 'any' };
    // The deal goes ahead of the other held messages, which are about the game that it opens.
    return [
      { type: 'standings', standings: scores.standings(game) },
      { ...wish, type: 'deal', held: runs.of(game) },
    ];
  }

  private serveGame(page: PageHandle, game: GameId): void {
    const { link, panel, subscriptions } = page;
    const { extension, ghosts, images, preferences, runs, scores, waits } = this.services;
    const icon = (theme: string): vscode.Uri =>
      vscode.Uri.joinPath(extension, 'media', 'icons', `${game}-${theme}.svg`);
    panel.iconPath = { dark: icon('dark'), light: icon('light') };
    subscriptions.push(
      scores.onDidChange(() => link.send({ type: 'standings', standings: scores.standings(game) })),
    );
    answer(link, 'saveRun', ({ run, knownEvents }) => runs.save(game, run, knownEvents));
    answer(link, 'findGhost', (deal) => ghosts.find(game, deal));
    link.on('forgetGhost', ({ deal }) => ghosts.forget(game, deal));
    link.on('ready', ({ timeZone }) => {
      if (timeZone !== undefined) scores.followTimeZone(timeZone);
    });
    answer(link, 'ping', () => undefined);
    link.on('rememberMode', ({ mode }) => void preferences.rememberMode(game, mode));
    images.serve(link);
    waits.serve(page);
  }
}

async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  void vscode.window.showInformationMessage(t('Copied to the clipboard.'));
}
