import * as vscode from 'vscode';
import { tabOf } from './tabs';

const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
/** A tab that outlived a restart of the extension host is never handed over, and is closed. */
const PATIENCE_MS = 5000;

/**
 * After a restart, the editor hands a panel over only when its tab is first shown. Until then the
 * tab holds a saved game that the extension cannot see.
 */
export class SleepingTabs {
  private readonly asleep = new Map<string, { woken: Promise<void>; wake: () => void }>();

  constructor(viewTypes: readonly string[]) {
    for (const viewType of viewTypes.filter(tabOf)) {
      let wake = (): void => undefined;
      const woken = new Promise<void>((resolve) => (wake = resolve));
      this.asleep.set(viewType, { woken, wake });
    }
  }

  /** Shows the sleeping tab of this type, if there is one, and waits for `handedOver`. */
  async wake(viewType: string): Promise<void> {
    const sleeper = this.asleep.get(viewType);
    const tab = sleeper && tabOf(viewType);
    const group = tab && GROUPS[tab.group.viewColumn - 1];
    if (!sleeper || !tab || !group) return;
    const index = tab.group.tabs.indexOf(tab);
    // There is no API that shows a tab.
    await vscode.commands.executeCommand(`workbench.action.focus${group}EditorGroup`);
    await vscode.commands.executeCommand('workbench.action.openEditorAtIndex', index);
    const timer = setTimeout(() => void this.giveUp(viewType), PATIENCE_MS);
    await sleeper.woken;
    clearTimeout(timer);
  }

  handedOver(viewType: string): void {
    this.asleep.get(viewType)?.wake();
    this.asleep.delete(viewType);
  }

  private async giveUp(viewType: string): Promise<void> {
    const tab = this.asleep.has(viewType) && tabOf(viewType);
    try {
      if (tab) await vscode.window.tabGroups.close(tab);
    } finally {
      this.handedOver(viewType);
    }
  }
}
