import * as vscode from 'vscode';
import { formatClock } from '../common/clock';
import { plainLabel } from '../common/text';
import { shortened } from './names';
import type { Waits } from './waits';

/** A shorter wait is over before a game has opened. What runs longer is a server. */
const SHOWN_MS = { from: 5000, until: 30 * 60_000 };
const NAME_LENGTH = 24;
const OFFER_KEY = 'statusBar.offer';

const { t } = vscode.l10n;

/** The game that the key would open. It is stored, so that no game has to be loaded to name it. */
export interface Offer {
  readonly title: string;
  readonly isUnfinished: boolean;
}

/** The invitation during a wait. It holds a timer only while it is due or shown. */
export class StatusBar implements vscode.Disposable {
  private item: vscode.StatusBarItem | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isGameSeen = false;
  private readonly settings = vscode.workspace.onDidChangeConfiguration(() => this.update());

  constructor(
    private readonly waits: Waits,
    private readonly workspace: vscode.Memento,
  ) {
    waits.listeners.add(() => this.update());
    this.update();
  }

  offer(offer: Offer): void {
    if (JSON.stringify(offer) !== JSON.stringify(this.workspace.get(OFFER_KEY)))
      void this.workspace.update(OFFER_KEY, offer);
  }

  /** A game has its own line for the wait. */
  giveWay(isGameSeen: boolean): void {
    this.isGameSeen = isGameSeen;
    this.update();
  }

  dispose(): void {
    this.giveWay(true);
    this.settings.dispose();
    this.item?.dispose();
  }

  private update(): void {
    clearTimeout(this.timer);
    const wait = this.isGameSeen ? undefined : this.waits.latest();
    const ms = wait ? Date.now() - wait.since : Infinity;
    const isOn = (): boolean => vscode.workspace.getConfiguration('arcade').get('statusBar', true);
    if (!wait || ms >= SHOWN_MS.until || !isOn()) return this.item?.hide();
    const nextMs = ms < SHOWN_MS.from ? SHOWN_MS.from - ms : 1000 - (ms % 1000);
    this.timer = setTimeout(() => this.update(), nextMs);
    if (ms < SHOWN_MS.from) return this.item?.hide();
    const name = shortened(wait.program ?? wait.name, NAME_LENGTH) || t('A command');
    const action = this.action();
    const item = (this.item ??= createItem());
    item.text = plainLabel(`${name} ${formatClock(ms / 1000)} · ${action}`);
    // A screen reader would otherwise be told of every second.
    item.accessibilityInformation = { label: t('Arcade: {0} is running. {1}', name, action) };
    item.show();
  }

  private action(): string {
    const offer = this.workspace.get<Offer>(OFFER_KEY);
    if (!offer) return t('Play a game');
    return offer.isUnfinished ? t('Continue {0}', offer.title) : t('Play {0}', offer.title);
  }
}

function createItem(): vscode.StatusBarItem {
  // At the end of the left side, its changing width moves nothing.
  const item = vscode.window.createStatusBarItem('wait', vscode.StatusBarAlignment.Left, -1000);
  item.name = t('Arcade: Wait');
  item.tooltip = t('Play while you wait. The game stops when the wait is over.');
  item.command = 'arcade.toggle';
  return item;
}
