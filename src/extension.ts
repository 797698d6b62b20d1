// The entry for an extension host on Node: the desktop, a remote window and code-server.
import type * as vscode from 'vscode';
import { activateOn } from './arcade';
import { activateCamera } from './camera/activate';
import { diskFiles } from './images/diskFiles';
import { DiskFolder } from './storage/diskFolder';

export { deactivate } from './arcade';

export function activate(context: vscode.ExtensionContext): void {
  // Only a `file` address keeps the host of a network share in its path.
  activateOn(context, (uri) => new DiskFolder(uri.with({ scheme: 'file' }).fsPath), {
    activateCamera,
    files: diskFiles,
    home: process.env.USERPROFILE ?? process.env.HOME ?? '~',
  });
}
