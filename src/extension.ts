// The entry for an extension host on Node: the desktop, a remote window and code-server.
import type * as vscode from 'vscode';
import { startUp } from './startup';

export { deactivate } from './startup';

export function activate(context: vscode.ExtensionContext): void {
  // It is a bundle of its own, since merely parsing it takes longer than all of the start.
  startUp(context, () => import('./onNode'));
}
