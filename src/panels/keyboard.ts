import * as vscode from 'vscode';
import type { LastPlace } from '../waits/lastPlace';
import { wayTo } from '../waits/terminal/terminals';
import type { Wait } from '../waits/waits';
import type { PageHandle } from './page';
import { focusGroup, hasCode, isArcade, tabOf } from './tabs';

/** No API tells when a terminal has the keyboard, but the page tells when it has lost it. */
const HAND_OVER_MS = 2000;
/** A palette that has closed gives the keyboard back to the page late, and so would take it from its place. */
const PALETTE_MS = 400;

const { tabGroups } = vscode.window;
const groupsWithCode = (): vscode.TabGroup[] =>
  tabGroups.all.filter(hasCode).sort((a, b) => a.viewColumn - b.viewColumn);

/** Where the keyboard came from, and its way back there. */
export class Keyboard implements vscode.Disposable {
  /** Among the groups with code, since a game's own group moves the columns. */
  private codeGroup = -1;
  private readonly events = tabGroups.onDidChangeTabGroups(() => this.noteGroup());

  constructor(readonly lastPlace: LastPlace) {
    this.noteGroup();
  }

  /**
   * Moves it out of a page that is still open, since closing that would give it to a file on the
   * way. False if its place lies behind the page, where closing leads.
   */
  async leave(page: PageHandle, wait: Wait | undefined): Promise<boolean> {
    const { terminal } = this.lastPlace;
    // Where a terminal has closed, the editor too would give the keyboard to the next.
    const terminals = terminal ? [terminal, wayTo(vscode.window.activeTerminal)] : [];
    if (!wait) await page.reachingFocus(true, PALETTE_MS);
    const ways = [wait?.goBack, ...terminals, () => this.toCode(page)];
    for (const way of ways) {
      if (!way || (await way()) === false) continue;
      this.lastPlace.wentBack(way === wait?.goBack ? wait : undefined);
      await page.reachingFocus(false, HAND_OVER_MS);
      return true;
    }
    this.lastPlace.wentBack();
    return false;
  }

  dispose(): void {
    this.events.dispose();
  }

  private noteGroup(): void {
    const { activeTab, viewColumn } = tabGroups.activeTabGroup;
    if (activeTab && !isArcade(activeTab))
      this.codeGroup = groupsWithCode().findIndex((group) => group.viewColumn === viewColumn);
  }

  private async toCode({ kind }: PageHandle): Promise<boolean> {
    const column = groupsWithCode()[this.codeGroup]?.viewColumn;
    if (column === undefined || column === tabOf(kind.viewType)?.group.viewColumn) return false;
    await focusGroup(column);
    return true;
  }
}
