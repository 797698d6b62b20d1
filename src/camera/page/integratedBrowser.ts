import * as vscode from 'vscode';
import { focusGroup } from '../../panels/tabs';

const { tabGroups } = vscode.window;
const { executeCommand } = vscode.commands;

/**
 * The camera page's tab in the editor's own browser. That browser asks for the camera only in a tab
 * that is in view, and a game that is out of view is ended. So the page lies over another group
 * until the camera is allowed, and from then on behind that group's files.
 */
export class IntegratedTab {
  private constructor(private readonly tab: vscode.Tab | undefined) {}

  /** Undefined in an editor that is built on VS Code, and has its version but not its browser. */
  static async open(url: string, game?: vscode.WebviewPanel): Promise<IntegratedTab | undefined> {
    const command = 'workbench.action.browser.open';
    if (!(await vscode.commands.getCommands()).includes(command)) return undefined;
    const other = tabGroups.all.find(({ viewColumn }) => viewColumn !== game?.viewColumn);
    // The command's own `openToSide` locks the group that it opens in.
    await (other ? focusGroup(other.viewColumn) : executeCommand('workbench.action.newGroupRight'));
    await executeCommand(command, { url, reuseUrlFilter: `${new URL(url).origin}/**` });
    return new IntegratedTab(tabGroups.activeTabGroup.activeTab);
  }

  /** A page that the player has already left stays as it is, and so does the keyboard. */
  async stepBack(game: vscode.WebviewPanel | undefined): Promise<void> {
    const group = tabGroups.all.find(({ activeTab }) => activeTab && activeTab === this.tab);
    if (!game || !group) return;
    if (group.tabs.length === 1 && tabGroups.all.length === 2) {
      // Tabs that are joined to the active group stay behind the one in view there.
      await focusGroup(game.viewColumn ?? vscode.ViewColumn.One);
      await executeCommand('workbench.action.joinAllGroups');
      return;
    }
    const keyboardIn = tabGroups.activeTabGroup.viewColumn;
    await focusGroup(group.viewColumn);
    await executeCommand('workbench.action.openPreviousRecentlyUsedEditorInGroup');
    if (keyboardIn === group.viewColumn) game.reveal();
    else await focusGroup(keyboardIn);
  }
}
