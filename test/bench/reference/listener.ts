// The extension that Arcade's start is compared with: it only subscribes to the same events.
import * as vscode from 'vscode';

export function activate({ subscriptions }: vscode.ExtensionContext) {
  const { debug, tasks, window, workspace } = vscode;
  const events = [
    window.onDidOpenTerminal,
    window.onDidCloseTerminal,
    window.onDidChangeActiveTerminal,
    window.onDidStartTerminalShellExecution,
    window.onDidEndTerminalShellExecution,
    window.onDidChangeActiveTextEditor,
    window.onDidChangeTextEditorSelection,
    tasks.onDidStartTask,
    tasks.onDidEndTaskProcess,
    tasks.onDidEndTask,
    workspace.onDidChangeNotebookDocument,
    workspace.onDidCloseNotebookDocument,
    workspace.onDidChangeConfiguration,
    debug.onDidStartDebugSession,
    debug.onDidChangeActiveStackItem,
    debug.onDidTerminateDebugSession,
  ];
  subscriptions.push(...events.map((event: vscode.Event<unknown>) => event(() => undefined)));
}
