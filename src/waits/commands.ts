import * as vscode from 'vscode';
import { resultOf, QUICK_MS, type Wait, type Waits } from './waits';

/** Commands in terminals with shell integration. Their output is never read. */
export function watchCommands(
  waits: Waits,
  runsTasks: (terminal: vscode.Terminal) => boolean,
): vscode.Disposable[] {
  const activatedAt = Date.now();
  const running = new Map<vscode.Terminal, Wait>();
  const waitIn = (terminal: vscode.Terminal, name: string, beganEarlier: boolean): Wait => ({
    name,
    since: beganEarlier ? activatedAt : Date.now(),
    beganEarlier,
    shortestMs: QUICK_MS,
    goBack: () => terminal.show(),
  });
  const forget = (terminal: vscode.Terminal): Wait | undefined => {
    const wait = running.get(terminal);
    running.delete(terminal);
    if (wait) waits.drop(wait);
    return wait;
  };

  return [
    vscode.window.onDidStartTerminalShellExecution(({ terminal, execution }) => {
      forget(terminal);
      if (runsTasks(terminal)) return;
      const wait = waitIn(terminal, execution.commandLine.value, false);
      running.set(terminal, wait);
      waits.begin(wait);
    }),
    vscode.window.onDidEndTerminalShellExecution(({ terminal, execution, exitCode }) => {
      const name = execution.commandLine.value;
      const wait = forget(terminal) ?? waitIn(terminal, name, true);
      // A shell may tell the line only at its end.
      if (name.trim() && !runsTasks(terminal)) waits.end({ ...wait, name }, resultOf(exitCode));
    }),
    vscode.window.onDidCloseTerminal(forget),
  ];
}
