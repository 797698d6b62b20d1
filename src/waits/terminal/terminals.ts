import * as vscode from 'vscode';
import type { Way } from '../waits';

const RESTORING_MS = 30_000;
const startedAt = Date.now();

export function wayTo(terminal: vscode.Terminal | undefined): Way {
  return () => {
    const isOpen = terminal !== undefined && vscode.window.terminals.includes(terminal);
    if (isOpen) terminal.show();
    return isOpen;
  };
}

export function shellOf({ creationOptions: options }: vscode.Terminal): string {
  return ('shellPath' in options && options.shellPath) || vscode.env.shell;
}

/** Nothing but the time tells a new terminal from one that the window has found running. */
export function mayBeRestoring(): boolean {
  return Date.now() - startedAt < RESTORING_MS;
}

/** Such as those in which another extension's agent runs its commands. */
export function isHidden({ creationOptions: options }: vscode.Terminal): boolean {
  return 'hideFromUser' in options && options.hideFromUser === true;
}
