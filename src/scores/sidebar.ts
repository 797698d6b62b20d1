import * as vscode from 'vscode';
import { dayOf } from '../common/calendar';
import { gameIcon } from '../panels/html';
import type { Runs } from '../runs/activate';
import { shelfRows } from '../runs/shelfRows';
import { textOf } from './format';
import { type Row, sidebarRows } from './rows';
import type { Scores } from './scores';
import type { Started } from '../startup';

/** A disk that a build keeps busy holds the scores up for no longer. */
const DISK_PATIENCE_MS = 2000;
/** A click here pauses the game, which may add rows. They must not move until that click is over. */
const CLICK_MS = 500;

export function activateSidebar(
  { context, scoresView, scoresChanged }: Started,
  scores: Scores,
  { shelf, refresh }: Runs,
  play: (what: NonNullable<Row['plays']>) => void,
  hasCamera: boolean,
): vscode.TreeDataProvider<Row> {
  let scored: { key: string; rows: Row[] } | undefined;
  const read = (): Row[] => {
    const [ledger, now] = [scores.ledger(), new Date()];
    const key = `${dayOf(now)} ${textOf(ledger)}`;
    if (scored?.key !== key)
      scored = { key, rows: sidebarRows(ledger, now, vscode.env.language, hasCamera) };
    return [...shelfRows(shelf.shelved()), ...scored.rows];
  };
  let shown: Row[] | undefined;
  // A refresh makes the editor forget every row, and one that it is opening just then comes up empty.
  const check = (): void => {
    const isShown = (row: Row, at: number): boolean =>
      row === shown?.[at] || JSON.stringify(row) === JSON.stringify(shown?.[at]);
    if (!shown || read().every(isShown)) return;
    shown = undefined;
    scoresChanged.fire();
  };
  const checkSoon = (): void => void setTimeout(check, CLICK_MS);
  // Otherwise Continue would come a moment after the other rows, and move them.
  const isRead = new Promise((resolve) => {
    const timer = setTimeout(resolve, DISK_PATIENCE_MS);
    void refresh()
      .then(resolve)
      .then(() => clearTimeout(timer));
  });
  const catchUp = (): void => {
    scores.catchUp();
    void refresh();
  };
  shelf.listeners.add(checkSoon);
  context.subscriptions.push(
    scores.onDidChange(checkSoon),
    scoresView.onDidChangeVisibility(({ visible }) => visible && catchUp()),
    vscode.commands.registerCommand('arcade.showScores', () => {
      catchUp();
      return vscode.commands.executeCommand('arcade.scores.focus');
    }),
    vscode.commands.registerCommand(
      'arcade.playListed',
      (row?: Row) => row?.plays && play(row.plays),
    ),
  );
  return {
    getChildren: (parent?: Row) =>
      parent ? [...parent.children] : isRead.then(() => (shown = read())),
    getTreeItem: (row) => itemOf(row, context.extensionUri),
  };
}

function itemOf(row: Row, extension: vscode.Uri): vscode.TreeItem {
  const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  const whenParent = row.isOpen ? Expanded : Collapsed;
  const item = new vscode.TreeItem(row.label, row.children.length > 0 ? whenParent : None);
  // The editor remembers an id as closed, so a row that gains children needs a new one to open.
  item.id = row.children.length > 0 ? `${row.id}/` : row.id;
  item.description = row.details.join(' · ');
  item.tooltip = row.spoken;
  item.accessibilityInformation = { label: row.spoken };
  item.iconPath =
    'codicon' in row.icon
      ? new vscode.ThemeIcon(row.icon.codicon)
      : gameIcon(extension, row.icon.game);
  item.contextValue = row.canDiscard ? 'shelved' : row.plays && 'playable';
  if (row.click) item.command = { title: row.label, command: row.click, arguments: [row] };
  return item;
}
