import * as vscode from 'vscode';
import { wayTo } from './terminal/terminals';
import type { Wait, Waits, Way } from './waits';

const { window } = vscode;

/**
 * Whether the player last worked in a terminal. Only Arcade's own key is told where the keyboard
 * is, so otherwise this goes by what was last typed or clicked.
 */
export class LastPlace implements vscode.Disposable {
  /** Undefined for the editor. */
  terminal: Way | undefined;
  private at = 0;
  private readonly events = vscode.Disposable.from(
    window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && this.note(undefined)),
    window.onDidChangeActiveTextEditor((editor) => {
      // Closing a game makes the same file active again, wherever the keyboard is.
      if (!editor || editor.document === this.document) return;
      this.document = editor.document;
      this.note(undefined);
    }),
    window.onDidChangeActiveTerminal((terminal) => {
      if (terminal?.state.isInteractedWith) this.note(wayTo(terminal));
    }),
  );
  private document = window.activeTextEditor?.document;

  constructor(private readonly waits: Waits) {
    waits.listeners.add(() => {
      const wait = waits.latest();
      if (wait?.program !== undefined && wait.since > this.at) this.note(wait.goBack, wait.since);
    });
  }

  keyPressed(inTerminal: boolean): void {
    this.set(inTerminal ? wayTo(window.activeTerminal) : undefined);
  }

  wentBackTo({ program, goBack }: Wait): void {
    this.set(program === undefined ? undefined : goBack);
  }

  dispose(): void {
    this.events.dispose();
  }

  /** What happens while the player is in a game is not their doing. */
  private note(terminal: Way | undefined, at = Date.now()): void {
    this.set(this.waits.audience.isAwayFromWork() ? this.terminal : terminal, at);
  }

  private set(terminal: Way | undefined, at = Date.now()): void {
    [this.terminal, this.at] = [terminal, at];
  }
}
