import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Broker } from '../camera/broker';
import { GAME_IDS } from '../common/catalog';
import type { ToPage } from '../common/messages';
import { inform } from '../notices';
import type { PageHandle } from '../panels/page';
import type { Preferences } from '../panels/preferences';
import { tabOf } from '../panels/tabs';
import type { Started } from '../startup';
import { Signals } from './signals/signals';
import { shellOf } from './terminal/terminals';
import { integrationRemedy } from './terminal/remedy';
import type { Audience, Wait } from './waits';

const EXPLAINED_KEY = 'waits.explainedIntegration';
/** A program may still answer the last key, or the loss of the keyboard, for this long. */
const SETTLING_MS = 700;
/** News that no page has shown for this long is stale. */
const NEWS_KEPT_MS = 5 * 60_000;

/** Tells the open games of the waits, and the waits of the player. */
export class WaitService implements Audience, vscode.Disposable {
  private readonly pages = new Set<PageHandle>();
  private readonly signals: Signals;
  private readonly events: vscode.Disposable;

  constructor(
    private readonly started: Started,
    private readonly preferences: Preferences,
    private readonly camera: Broker<vscode.WebviewPanel> | undefined,
    /** Undefined in a browser, where no tool can write a signal file. */
    home: string | undefined,
  ) {
    this.signals = new Signals(started, () => preferences.settings().signalFile, home);
    this.events = preferences.onDidChange(() => this.update());
    started.waits.audience = this;
    started.waits.listeners.add(() => this.tell());
  }

  isWatching(): boolean {
    return this.pages.size > 0 && this.preferences.settings().pauseForWork;
  }

  isAwayFromWork(): boolean {
    // A game that is played by hand needs no keyboard.
    const isIn = ({ focusedAt = Infinity, panel, leaving }: PageHandle): boolean =>
      !leaving && (Date.now() - focusedAt >= SETTLING_MS || this.camera?.holder === panel);
    return this.pages.size > 0 && (!vscode.window.state.focused || [...this.pages].some(isIn));
  }

  /** What ended before is known to the player, unless their game has been behind another tab. */
  gameAskedFor(at: number): void {
    const hasTab = GAME_IDS.some((game) => tabOf(`arcade.${game}`));
    if (!hasTab || this.isSeen) this.started.waits.forgetNews(at);
  }

  serve(page: PageHandle): void {
    this.pages.add(page);
    page.subscriptions.push(
      page.onDidChangePresence(() => this.started.statusBar.giveWay(this.isSeen)),
      {
        dispose: () => {
          this.pages.delete(page);
          this.update();
        },
      },
    );
    page.link.on('ready', () => {
      this.update();
      this.started.waits.forgetNews(Date.now() - NEWS_KEPT_MS);
      page.deliver(this.message());
    });
    page.link.on('newsRead', ({ upToId }) => this.started.waits.markRead(upToId));
    this.explainIntegration();
  }

  toldOf(id: number | undefined): Wait | undefined {
    return this.started.waits.toldOf(id);
  }

  dispose(): void {
    this.events.dispose();
    this.signals.dispose();
  }

  private get isSeen(): boolean {
    return [...this.pages].some(({ isSeen }) => isSeen);
  }

  private update(): void {
    this.signals.watch(this.isWatching());
    this.started.statusBar.giveWay(this.isSeen);
    this.tell();
  }

  private tell(): void {
    for (const { link } of this.pages) link.send(this.message());
  }

  private message(): ToPage {
    const { waits } = this.started;
    const [running, news] = this.isWatching() ? [waits.running(), waits.news()] : [[], []];
    return { type: 'waits', running, news };
  }

  private explainIntegration(): void {
    const { tasks, context } = this.started;
    const terminal = vscode.window.activeTerminal;
    const isDeaf =
      terminal?.state.isInteractedWith && !terminal.shellIntegration && !tasks.runsTasks(terminal);
    if (!this.isWatching() || !isDeaf || context.globalState.get(EXPLAINED_KEY)) return;
    void context.globalState.update(EXPLAINED_KEY, true);
    const cause = t('This terminal has no shell integration, so Arcade cannot see its commands.');
    inform(`${cause} ${integrationRemedy(shellOf(terminal))}`);
  }
}
