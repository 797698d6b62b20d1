import * as vscode from 'vscode';
import { mayBeRestoring, wayTo } from './terminal/terminals';
import type { Wait, Waits, Way } from './waits';

/** A program also draws as it loses the keyboard. */
const LAST_ECHO_MS = 500;

const { window } = vscode;

/**
 * Whether the player last worked in a terminal. Only Arcade's own key is told where the keyboard
 * is, so otherwise this goes by what was last typed or clicked.
 */
export class LastPlace implements vscode.Disposable {
  /** Undefined for the editor. */
  terminal: Way | undefined;
  private echoesCountFrom = 0;
  private document = window.activeTextEditor?.document;
  private readonly events = vscode.Disposable.from(
    window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && this.note(undefined)),
    window.onDidChangeActiveTextEditor((editor) => {
      // Closing a game makes the same file active again, wherever the keyboard is.
      if (!editor || editor.document === this.document) return;
      this.document = editor.document;
      this.note(undefined);
    }),
    window.onDidChangeActiveTerminal((terminal) => terminal && this.noteTerminal(terminal)),
    window.onDidStartTerminalShellExecution(({ terminal }) => this.noteTerminal(terminal)),
  );

  constructor(private readonly waits: Waits) {}

  /** A program at its prompt has drawn something, which is all that tells of typing into it. */
  noteEcho(terminal: vscode.Terminal): void {
    if (Date.now() >= this.echoesCountFrom) this.noteTerminal(terminal);
  }

  keyPressed(inTerminal: boolean): void {
    this.terminal = inTerminal ? wayTo(window.activeTerminal) : undefined;
    this.echoesCountFrom = Infinity;
  }

  /** The keyboard has left a game for this wait's place, or else for the last one. */
  wentBack(wait?: Wait): void {
    if (wait) this.terminal = wait.program === undefined ? undefined : wait.goBack;
    this.echoesCountFrom = 0;
  }

  dispose(): void {
    this.events.dispose();
  }

  private noteTerminal(terminal: vscode.Terminal): void {
    // A task's terminal, an extension's and a restored one all come up without the keyboard.
    const isOwn = terminal.creationOptions.name === undefined && !mayBeRestoring();
    if (terminal === window.activeTerminal && (isOwn || terminal.state.isInteractedWith))
      this.note(wayTo(terminal));
  }

  /** What happens while the player is in a game is not their doing. */
  private note(terminal: Way | undefined): void {
    if (this.waits.audience.isAwayFromWork()) return;
    this.terminal = terminal;
    this.echoesCountFrom = Date.now() + LAST_ECHO_MS;
  }
}
