import * as vscode from 'vscode';
import type { GameId } from '../common/catalog';
import type { Runs } from '../runs/runs';
import { continueRows, type Row, sidebarRows } from './rows';
import type { Scores } from './scores';
import { ShownRows } from './shownRows';

const VIEW_ID = 'arcade.scores';
/** A disk that a build keeps busy holds the scores up for no longer. */
const DISK_PATIENCE_MS = 2000;

export function activateSidebar(
  extension: vscode.Uri,
  scores: Scores,
  runs: Runs,
  play: (game: GameId, mode?: string) => void,
  hasCamera: boolean,
): { dispose(): unknown }[] {
  const changed = new vscode.EventEmitter<void>();
  const unfinished = (): Row[] => continueRows(runs.latestFirst());
  const scored = (): Row[] =>
    sidebarRows(scores.ledger(), new Date(), vscode.env.language, hasCamera);
  const shown = new ShownRows([unfinished, scored], () => changed.fire());
  // Otherwise Continue would come a moment after the other rows, and move them.
  const rows = (): Promise<Row[]> => runs.whenRead(DISK_PATIENCE_MS).then(() => shown.read());
  const view = vscode.window.createTreeView(VIEW_ID, {
    treeDataProvider: new Sidebar(extension, rows, changed.event),
  });
  runs.onChange = () => shown.check(unfinished);
  return [
    changed,
    view,
    scores.onDidChange(() => shown.check(scored)),
    view.onDidChangeVisibility(({ visible }) => visible && scores.catchUp()),
    vscode.commands.registerCommand('arcade.showScores', () => {
      scores.catchUp();
      return vscode.commands.executeCommand(`${VIEW_ID}.focus`);
    }),
    vscode.commands.registerCommand(
      'arcade.playListed',
      (row?: Row) => row?.plays && play(row.plays.game, row.plays.variation),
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
    const whenParent = 'game' in row.icon ? Expanded : Collapsed;
    const item = new vscode.TreeItem(row.label, row.children.length > 0 ? whenParent : None);
    // The editor remembers an id as closed, so a row that gains children needs a new one to open.
    item.id = row.children.length > 0 ? `${row.id}/` : row.id;
    item.description = row.details.join(' · ');
    item.tooltip = row.spoken;
    item.accessibilityInformation = { label: row.spoken };
    item.iconPath = this.iconPath(row.icon);
    item.contextValue = row.plays && 'playable';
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
