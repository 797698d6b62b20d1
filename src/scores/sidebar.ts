import * as vscode from 'vscode';
import type { Ledger } from './ledger';
import { sidebarRows, type Row } from './rows';

export const VIEW_ID = 'arcade.scores';

export class Sidebar implements vscode.TreeDataProvider<Row> {
  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly ledger: () => Ledger,
    readonly onDidChangeTreeData: vscode.Event<void>,
  ) {}

  getChildren(parent?: Row): Row[] {
    return [...(parent?.children ?? sidebarRows(this.ledger(), new Date(), vscode.env.language))];
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    const whenParent = 'game' in row.icon ? Expanded : Collapsed;
    const item = new vscode.TreeItem(row.label, row.children.length > 0 ? whenParent : None);
    // The editor remembers an id as closed, so a row that gains children needs a new one to open.
    item.id = row.children.length > 0 ? `${row.id}/` : row.id;
    item.description = row.details.join(' · ');
    item.tooltip = row.spoken;
    item.accessibilityInformation = { label: row.spoken };
    item.iconPath = this.iconPath(row.icon);
    item.contextValue = row.plays && 'playable';
    // A click on any other row opens or closes it.
    if (row.plays && row.children.length === 0) {
      item.command = { title: row.label, command: 'arcade.playListed', arguments: [row] };
    }
    return item;
  }

  private iconPath(icon: Row['icon']): vscode.TreeItem['iconPath'] {
    if ('codicon' in icon) return new vscode.ThemeIcon(icon.codicon);
    const file = (theme: string): vscode.Uri =>
      vscode.Uri.joinPath(this.extensionUri, 'media', 'icons', `${icon.game}-${theme}.svg`);
    return { dark: file('dark'), light: file('light') };
  }
}
