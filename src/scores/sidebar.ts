import * as vscode from 'vscode';
import { dayOf, knowsTimeZone, msUntilNextMinute } from '../common/calendar';
import { gameIcon } from '../panels/html';
import { textOf } from './format';
import { type Row, sidebarRows } from './rows';
import type { Scores } from './scores';
import type { Started } from '../startup';

/** A click here pauses the game, which may add rows. They must not move until that click is over. */
const CLICK_MS = 500;

export function activateSidebar(
  { context, scoresView, scoresChanged }: Started,
  scores: Scores,
): vscode.TreeDataProvider<Row> {
  const keyNow = (): string => [knowsTimeZone(), dayOf(new Date()), textOf(scores.ledger())].join();
  let shown: string | undefined;
  // A refresh makes the editor forget every row, and one that it is opening just then comes up empty.
  const check = (): void => {
    if (shown === undefined || shown === keyNow()) return;
    shown = undefined;
    scoresChanged.fire();
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const followCalendar = (): void => {
    clearTimeout(timer);
    if (!scoresView.visible) return;
    scores.catchUp();
    timer = setTimeout(followCalendar, msUntilNextMinute());
  };
  followCalendar();
  context.subscriptions.push(
    { dispose: () => clearTimeout(timer) },
    scores.onDidChange(() => void setTimeout(check, CLICK_MS)),
    scoresView.onDidChangeVisibility(followCalendar),
    vscode.commands.registerCommand('arcade.showScores', () => {
      scores.catchUp();
      return vscode.commands.executeCommand('arcade.scores.focus');
    }),
  );
  return {
    getChildren: (parent?: Row) => {
      if (parent) return [...parent.children];
      shown = keyNow();
      return sidebarRows(scores.ledger(), new Date(), vscode.env.language);
    },
    getTreeItem: (row) => itemOf(row, context.extensionUri),
  };
}

function itemOf(row: Row, extension: vscode.Uri): vscode.TreeItem {
  const { None, Collapsed } = vscode.TreeItemCollapsibleState;
  const item = new vscode.TreeItem(row.label, row.children.length > 0 ? Collapsed : None);
  item.id = row.id;
  item.description = row.details.join(' · ');
  item.tooltip = row.spoken;
  item.accessibilityInformation = { label: row.spoken };
  item.iconPath =
    'codicon' in row.icon
      ? new vscode.ThemeIcon(row.icon.codicon)
      : gameIcon(extension, row.icon.game);
  item.contextValue = row.plays && 'playable';
  return item;
}
