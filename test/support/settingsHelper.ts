// An extension beside Arcade. code-server does not watch the user's own settings file, so a test
// leaves its changes in this extension's folder, and they are made as the Settings editor would.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';

export function activate({ extensionPath }: vscode.ExtensionContext) {
  const inbox = join(extensionPath, 'inbox');
  const applyAll = async () => {
    for (const name of readdirSync(inbox).sort()) {
      const changes = JSON.parse(readFileSync(join(inbox, name), 'utf8'));
      for (const [setting, value] of Object.entries(changes)) {
        await vscode.workspace.getConfiguration().update(setting, value, true);
      }
      rmSync(join(inbox, name));
    }
    setTimeout(applyAll, 200);
  };
  void applyAll();
}
