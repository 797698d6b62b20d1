import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Broker } from '../camera/broker';
import type { Pictures } from '../images/images';
import { GAME_IDS, type GameId, GAMES } from '../common/catalog';
import type { ToPage, WorkEvent } from '../common/messages';
import type { Scores } from '../scores/scores';
import { type Deal, dealOfGame } from './deals';
import type { PageKind } from './html';
import { Page, panelOptions } from './page';
import type { Preferences } from './preferences';
import { SleepingTabs } from './sleepingTabs';
import { viewTypeOf } from './tabs';

export interface Services {
  readonly extension: vscode.Uri;
  readonly preferences: Preferences;
  readonly scores: Scores;
  readonly camera: Broker<vscode.WebviewPanel>;
  readonly pictures: Pictures;
}

const gameKind = (game: GameId): PageKind => ({
  viewType: viewTypeOf(game),
  title: GAMES[game].title(),
  bundle: GAMES[game].folder,
  game,
});

const cameraSetupKind = (): PageKind => ({
  viewType: viewTypeOf('cameraSetup'),
  title: t('Set Up Camera'),
  bundle: 'camera-setup',
});

/** Opens, reveals and restores the panels: one for each game, and one for the camera's set-up. */
export class Panels {
  private readonly kinds = [...GAME_IDS.map(gameKind), cameraSetupKind()];
  private readonly sleeping = new SleepingTabs(this.kinds.map(({ viewType }) => viewType));
  private readonly pages = new Map<string, Page>();

  constructor(private readonly services: Services) {}

  registerSerializers(): vscode.Disposable[] {
    return this.kinds.map((kind) =>
      vscode.window.registerWebviewPanelSerializer(kind.viewType, {
        deserializeWebviewPanel: async (panel) => {
          // Of two tabs of one game, the one in view wins.
          this.pages.get(kind.viewType)?.panel.dispose();
          const page = this.adopt(panel, kind);
          await page.load(this.services.extension);
        },
      }),
    );
  }

  async play(game: GameId, variation?: string): Promise<void> {
    await this.deal(game, dealOfGame(this.services.preferences, game, variation));
  }

  async deal(game: GameId, deal: Deal): Promise<void> {
    await this.open(gameKind(game), { type: 'deal', ...deal });
  }

  async setUpCamera(): Promise<void> {
    await this.open(cameraSetupKind());
  }

  pauseForWork(event: WorkEvent): void {
    for (const page of this.pages.values()) {
      page.link.send({ type: 'pauseForWork', event });
      // The debugger covers the game with a file, so the page that comes after hears it too.
      if (event === 'debuggerStopped') page.hold({ type: 'pauseForWork', event });
    }
  }

  /** A game that stayed hidden through the work is not told of it afterwards. */
  forgetWork(): void {
    for (const page of this.pages.values()) page.withdraw('pauseForWork');
  }

  private async open(kind: PageKind, message?: ToPage): Promise<void> {
    const { camera, extension, preferences } = this.services;
    const withCamera =
      camera.holder?.visible === true || preferences.settings()['camera.startWithGames'];
    if (!(await this.sleeping.wake(kind.viewType))) return;
    const known = this.pages.get(kind.viewType);
    const page = known ?? this.create(kind);
    known?.reveal();
    if (message) page.deliver(message);
    if (withCamera) camera.passTo(page.panel, page.link);
    if (!known) await page.load(extension, page.greeting());
  }

  private create(kind: PageKind): Page {
    const panel = vscode.window.createWebviewPanel(
      kind.viewType,
      kind.title,
      vscode.ViewColumn.Active,
      panelOptions(this.services.extension),
    );
    return this.adopt(panel, kind);
  }

  private adopt(panel: vscode.WebviewPanel, kind: PageKind): Page {
    const { camera, preferences } = this.services;
    const { game } = kind;
    const preferred = (): ToPage => ({
      type: 'preferences',
      settings: preferences.settings(),
      reach: preferences.reach(),
    });
    const page: Page = new Page(panel, kind, () => [
      preferred(),
      ...(game ? this.gameGreeting(page, game) : []),
      ...camera.greeting(panel),
    ]);
    const { link } = page;
    this.pages.set(kind.viewType, page);
    this.sleeping.handedOver(kind.viewType);
    camera.serve(panel, link);
    page.subscriptions.push(
      preferences.onDidChange(() => link.send(preferred())),
      { dispose: () => this.pages.delete(kind.viewType) },
      { dispose: () => camera.forget(panel) },
    );
    link.on('changeSetting', ({ change }) => void preferences.change(change));
    link.on('saveReach', ({ reach }) => void preferences.saveReach(reach));
    link.on('openGame', (request) => void this.play(request.game));
    link.on('setUpCamera', () => void this.setUpCamera());
    link.on('copy', ({ text }) => void copy(text));
    link.on('quit', () => void panel.dispose());
    if (game) this.serveGame(page, game);
    else panel.iconPath = vscode.Uri.joinPath(this.services.extension, 'media', 'icon.png');
    return page;
  }

  private gameGreeting(page: Page, game: GameId): ToPage[] {
    const { preferences, scores } = this.services;
    const standings = { type: 'standings', standings: scores.standings(game) } as const;
    const usual = { type: 'deal', ...dealOfGame(preferences, game), keep: 'any' } as const;
    // The deal goes ahead of the other held messages, which are about the game that it opens.
    return [standings, page.withdraw('deal') ?? usual];
  }

  private serveGame({ link, panel, subscriptions }: Page, game: GameId): void {
    const { extension, pictures, preferences, scores } = this.services;
    const icon = (theme: string): vscode.Uri =>
      vscode.Uri.joinPath(extension, 'media', 'icons', `${game}-${theme}.svg`);
    panel.iconPath = { dark: icon('dark'), light: icon('light') };
    subscriptions.push(
      scores.onDidChange(() => link.send({ type: 'standings', standings: scores.standings(game) })),
      { dispose: () => scores.panelClosed(game) },
    );
    link.on('report', ({ result, final }) => {
      scores.report(result, final);
      link.send({ type: 'receipt' });
    });
    link.on('ping', () => link.send({ type: 'receipt' }));
    link.on('rememberVariation', ({ variation }) => {
      void preferences.rememberVariation(game, variation);
    });
    if (game === 'puzzle') pictures.serve(link);
  }
}

async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  void vscode.window.showInformationMessage(t('Copied to the clipboard.'));
}
