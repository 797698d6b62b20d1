// An extension in the same host as Arcade that counts the timers which Arcade's code holds.
import { createHook } from 'node:async_hooks';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';

export function activate() {
  const held = new Set<number>();
  const isArcade = () => /[\\/]dist[\\/](extension|onNode)\.js/.test(new Error().stack);
  const hook = createHook({
    init: (id, type) => void (type === 'Timeout' && isArcade() && held.add(id)),
    destroy: (id) => void held.delete(id),
  });
  hook.enable();
  const file = join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'timers');
  vscode.commands.registerCommand('bench.timers', () => writeFileSync(file, `${held.size} held`));
}
