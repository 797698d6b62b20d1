// The entry for the extension host in a browser, as on vscode.dev. It has to be one file.
import * as vscode from 'vscode';
import { startUp } from './startup';
import { EditorFolder } from './storage/editorFolder';

export { deactivate } from './startup';

export function activate(context: vscode.ExtensionContext): void {
  void vscode.commands.executeCommand('setContext', 'arcade.isWebHost', true);
  startUp(context, async () => {
    const { activateOn } = await import('./arcade');
    return {
      activate: (started) => activateOn(started, (uri) => new EditorFolder(uri), undefined),
    };
  });
}
