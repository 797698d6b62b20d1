import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { tabOf } from './tabs';

const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
/** A tab that outlived a restart of the extension host is never handed over. */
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

  /**
   * Shows the sleeping tab of this type, if there is one, and waits for `handedOver`. False if the
   * tab stays out of reach, and the player keeps it.
   */
  async wake(viewType: string): Promise<boolean> {
    const sleeper = this.asleep.get(viewType);
    const tab = sleeper && tabOf(viewType);
    const group = tab && GROUPS[tab.group.viewColumn - 1];
    if (!sleeper || !tab || !group) return true;
    const index = tab.group.tabs.indexOf(tab);
    // There is no API that shows a tab.
    await vscode.commands.executeCommand(`workbench.action.focus${group}EditorGroup`);
    await vscode.commands.executeCommand('workbench.action.openEditorAtIndex', index);
    return new Promise((resolve) => {
      const timer = setTimeout(() => void this.askAbout(viewType).then(resolve), PATIENCE_MS);
      void sleeper.woken.then(() => {
        clearTimeout(timer);
        resolve(true);
      });
    });
  }

  handedOver(viewType: string): void {
    this.asleep.get(viewType)?.wake();
    this.asleep.delete(viewType);
  }

  /** Closing the tab would lose its game, so that is the player's choice. True once it is closed. */
  private async askAbout(viewType: string): Promise<boolean> {
    const [reload, close] = [t('Reload Window'), t('Start Anew')];
    const choice = await vscode.window.showWarningMessage(
      t(
        'This tab lost contact with Arcade as the extensions restarted. Reloading keeps its game and score; starting anew loses the points since then.',
      ),
      reload,
      close,
    );
    if (choice === reload) await vscode.commands.executeCommand('workbench.action.reloadWindow');
    if (choice !== close) return false;
    const tab = this.asleep.has(viewType) && tabOf(viewType);
    if (tab) await vscode.window.tabGroups.close(tab);
    this.handedOver(viewType);
    return true;
  }
}
