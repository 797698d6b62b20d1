// The entry for the extension host in a browser, as on vscode.dev.
import * as vscode from 'vscode';
import { activateOn } from './arcade';
import { EditorFolder } from './storage/editorFolder';

export { deactivate } from './arcade';

export function activate(context: vscode.ExtensionContext): void {
  void vscode.commands.executeCommand('setContext', 'arcade.isWebHost', true);
  activateOn(context, (uri) => new EditorFolder(uri), undefined);
}
