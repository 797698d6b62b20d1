import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { IntegratedTab } from '../../src/camera/page/integratedBrowser';
import { until } from '../support/until';

const { executeCommand } = vscode.commands;
const { Active, Beside, One } = vscode.ViewColumn;
const ADDRESS = 'http://127.0.0.1:1/token/';
const open = (title: string, column = Active) =>
  vscode.window.createWebviewPanel(title, title, column);

/** Each group's tabs. The one in view is in brackets, and a star marks the group with the keyboard. */
const layout = () =>
  vscode.window.tabGroups.all
    .toSorted((a, b) => a.viewColumn - b.viewColumn)
    .map(({ tabs, isActive }) => {
      const names = tabs.map(({ label, isActive }) => (isActive ? `[${label}]` : label));
      return (isActive ? '*' : '') + names.join(' ');
    })
    .join(' | ');
const becomes = (expected: string) => until(layout, (now) => now === expected);

describe('the camera page in the editor’s own browser, for which a panel stands in', () => {
  let command: vscode.Disposable;

  beforeEach(() => {
    command = vscode.commands.registerCommand('workbench.action.browser.open', async () => {
      open('page');
      await until(() => layout().includes('[page]'));
    });
  });
  afterEach(async () => {
    command.dispose();
    await executeCommand('workbench.action.closeAllGroups');
    await becomes('*');
  });

  async function besideCode() {
    open('code');
    const game = open('game', Beside);
    await becomes('[code] | *[game]');
    return game;
  }

  it('lies over the code while it asks, and then behind it, with the keyboard in the game', async () => {
    const game = await besideCode();
    const tab = await IntegratedTab.open(ADDRESS, game);
    await becomes('*code [page] | [game]');
    await tab!.stepBack(game);
    await becomes('[code] page | *[game]');
  });

  it('keeps no group of its own beside a game that has the whole editor', async () => {
    open('code');
    const game = open('game');
    await becomes('*code [game]');
    let wasCovered = false;
    game.onDidChangeViewState(() => (wasCovered ||= !game.visible));
    const tab = await IntegratedTab.open(ADDRESS, game);
    await becomes('code [game] | *[page]');
    await tab!.stepBack(game);
    await becomes('*code [game] page');
    assert.ok(!wasCovered);
  });

  it('leaves the keyboard with a player who has gone back to work', async () => {
    const game = await besideCode();
    const tab = await IntegratedTab.open(ADDRESS, game);
    open('notes', One);
    await becomes('*code page [notes] | [game]');
    await tab!.stepBack(game);
    await executeCommand('vscode.getEditorLayout');
    assert.equal(layout(), '*code page [notes] | [game]');
  });

  it('is not used in an editor that lacks it', async () => {
    command.dispose();
    assert.equal(await IntegratedTab.open(ADDRESS, await besideCode()), undefined);
  });
});
