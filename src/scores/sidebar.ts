import * as vscode from 'vscode';
import type { Runs } from '../runs/activate';
import { shelfRows } from '../runs/shelfRows';
import { type Row, sidebarRows } from './rows';
import type { Scores } from './scores';
import { ShownRows } from './shownRows';

const VIEW_ID = 'arcade.scores';
/** A disk that a build keeps busy holds the scores up for no longer. */
const DISK_PATIENCE_MS = 2000;
/** A click here pauses the game, which may add rows. They must not move until that click is over. */
const CLICK_MS = 500;

export function activateSidebar(
  extension: vscode.Uri,
  scores: Scores,
  { shelf, refresh }: Runs,
  play: (what: NonNullable<Row['plays']>) => void,
  hasCamera: boolean,
): { dispose(): unknown }[] {
  const changed = new vscode.EventEmitter<void>();
  const unfinished = (): Row[] => shelfRows(shelf.shelved());
  const scored = (): Row[] =>
    sidebarRows(scores.ledger(), new Date(), vscode.env.language, hasCamera);
  const shown = new ShownRows([unfinished, scored], () => changed.fire());
  // Otherwise Continue would come a moment after the other rows, and move them.
  const isRead = new Promise((resolve) => {
    const timer = setTimeout(resolve, DISK_PATIENCE_MS);
    void refresh()
      .then(resolve)
      .then(() => clearTimeout(timer));
  });
  const rows = (): Promise<Row[]> => isRead.then(() => shown.read());
  const checkSoon = (section: () => Row[]) => () =>
    void setTimeout(() => shown.check(section), CLICK_MS);
  const catchUp = (): void => {
    scores.catchUp();
    void refresh();
  };
  const view = vscode.window.createTreeView(VIEW_ID, {
    treeDataProvider: new Sidebar(extension, rows, changed.event),
  });
  shelf.listeners.add(checkSoon(unfinished));
  return [
    changed,
    view,
    scores.onDidChange(checkSoon(scored)),
    view.onDidChangeVisibility(({ visible }) => visible && catchUp()),
    vscode.commands.registerCommand('arcade.showScores', () => {
      catchUp();
      return vscode.commands.executeCommand(`${VIEW_ID}.focus`);
    }),
    vscode.commands.registerCommand(
      'arcade.playListed',
      (row?: Row) => row?.plays && play(row.plays),
    ),
  ];
}

class Sidebar implements vscode.TreeDataProvider<Row> {
  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly rows: () => Promise<Row[]>,
    readonly onDidChangeTreeData: vscode.Event<void>,
  ) {}

  getChildren(parent?: Row): vscode.ProviderResult<Row[]> {
    return parent ? [...parent.children] : this.rows();
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    const whenParent = row.isOpen ? Expanded : Collapsed;
    const item = new vscode.TreeItem(row.label, row.children.length > 0 ? whenParent : None);
    // The editor remembers an id as closed, so a row that gains children needs a new one to open.
    item.id = row.children.length > 0 ? `${row.id}/` : row.id;
    item.description = row.details.join(' · ');
    item.tooltip = row.spoken;
    item.accessibilityInformation = { label: row.spoken };
    item.iconPath = this.iconPath(row.icon);
    item.contextValue = row.canDiscard ? 'shelved' : row.plays && 'playable';
    if (row.click) item.command = { title: row.label, command: row.click, arguments: [row] };
    return item;
  }

  private iconPath(icon: Row['icon']): vscode.TreeItem['iconPath'] {
    if ('codicon' in icon) return new vscode.ThemeIcon(icon.codicon);
    const file = (theme: string): vscode.Uri =>
      vscode.Uri.joinPath(this.extensionUri, 'media', 'icons', `${icon.game}-${theme}.svg`);
    return { dark: file('dark'), light: file('light') };
  }
}
