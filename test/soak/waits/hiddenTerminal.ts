// An extension beside Arcade that works in a hidden terminal, as an agent in a chat does.
import * as vscode from 'vscode';

export function activate() {
  vscode.commands.registerCommand('hidden.work', () => {
    const hidden = vscode.window.createTerminal({ hideFromUser: true });
    const listener = vscode.window.onDidChangeTerminalShellIntegration(({ terminal }) => {
      if (terminal !== hidden) return;
      listener.dispose();
      terminal.shellIntegration.executeCommand(
        'node work.js go2; sleep 4; printf "\\a"; touch over',
      );
    });
  });
}
