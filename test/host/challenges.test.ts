import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { until } from '../support/until';

const { executeCommand } = vscode.commands;
const tabs = () => vscode.window.tabGroups.activeTabGroup.tabs.map(({ label }) => label);

describe('challenge commands with an argument', () => {
  afterEach(async () => {
    await executeCommand('workbench.action.closeAllEditors');
    await until(() => tabs().length === 0);
  });

  it("open that game's daily challenge without asking", async () => {
    await executeCommand('arcade.playDaily', 'racer');
    assert.deepEqual(await until(tabs, ({ length }) => length), ['Racer']);
  });

  it('deal a good code without asking, and nothing for a mistyped one', async () => {
    await executeCommand('arcade.playFromCode', '4001-5NM7-AB');
    await executeCommand('workbench.action.closeQuickOpen');
    await executeCommand('arcade.playFromCode', '2000-001A-SH');
    assert.deepEqual(await until(tabs, ({ length }) => length), ['Snake (Trail)']);
  });
});
