import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { GAME_IDS, GAMES } from '../../src/common/catalog';
import { until } from '../support/until';

const { tabGroups } = vscode.window;

/** The editor puts a prefix of its own before a panel's view type. */
const viewTypeOf = (tab?: vscode.Tab) =>
  tab?.input instanceof vscode.TabInputWebview ? /arcade\..*/.exec(tab.input.viewType)?.[0] : '';

const openPanels = () => tabGroups.all.flatMap(({ tabs }) => tabs.map(viewTypeOf));

async function open(command: string, viewType: string): Promise<void> {
  await vscode.commands.executeCommand(command);
  await until(() => viewTypeOf(tabGroups.activeTabGroup.activeTab) === viewType);
}

describe('panels', () => {
  afterEach(async () => {
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await until(() => openPanels().length === 0);
  });

  it('opens each game under its title, in the place of the last', async () => {
    for (const game of [...GAME_IDS, ...GAME_IDS]) {
      await open(GAMES[game].command, `arcade.${game}`);
      assert.equal(tabGroups.activeTabGroup.activeTab?.label, GAMES[game].title());
      await until(openPanels, (panels) => `${panels}` === `arcade.${game}`);
    }
  });

  it('opens one for a command given twice at once', async () => {
    const play = () => open('arcade.playRacer', 'arcade.racer');
    await Promise.all([play(), play()]);
    await open('arcade.setUpCamera', 'arcade.cameraSetup');
    assert.deepEqual(openPanels(), ['arcade.racer', 'arcade.cameraSetup']);
  });

  it('opens a game again after its tab was closed', async () => {
    await open('arcade.playSnake', 'arcade.snake');
    await tabGroups.close(tabGroups.activeTabGroup.activeTab!);
    await until(() => openPanels().length === 0);
    await open('arcade.playSnake', 'arcade.snake');
    assert.deepEqual(openPanels(), ['arcade.snake']);
  });
});
