import * as vscode from 'vscode';
import type { Way } from '../waits';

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

/** One that the window found running was made with no options that it knows of. */
export function isRestored({ creationOptions }: vscode.Terminal): boolean {
  return Object.values(creationOptions).every((option) => option === undefined);
}

/** Such as those in which another extension's agent runs its commands. */
export function isHidden({ creationOptions: options }: vscode.Terminal): boolean {
  return 'hideFromUser' in options && options.hideFromUser === true;
}
