import * as vscode from 'vscode';
import { isPowerShell, programOf } from '../names';
import { QUICK_MS, resultOf, type Wait, type WaitResult, type Waits } from '../waits';
import { readOutput } from './output';
import { Program } from './program';
import { isHidden, mayBeRestoring, shellOf, wayTo } from './terminals';

const { window, TerminalShellExecutionCommandLineConfidence: Confidence } = vscode;
const { t } = vscode.l10n;

/** The commands in the player's terminals that have shell integration. */
export class CommandWatcher implements vscode.Disposable {
  readonly running = new Map<vscode.Terminal, Program>();
  /** When each terminal that may be older than Arcade was first seen, until its first command. */
  private readonly unused = new Map(window.terminals.map((terminal) => [terminal, Date.now()]));
  private readonly events = vscode.Disposable.from(
    window.onDidOpenTerminal(
      (terminal) => mayBeRestoring() && this.unused.set(terminal, Date.now()),
    ),
    window.onDidStartTerminalShellExecution(({ terminal, execution }) =>
      this.start(terminal, execution),
    ),
    window.onDidEndTerminalShellExecution((event) => this.finish(event)),
    window.onDidCloseTerminal((terminal) => {
      const { reason, code } = terminal.exitStatus ?? {};
      // A command that ends its shell has no other end.
      const hasExited = reason === vscode.TerminalExitReason.Process && this.running.has(terminal);
      this.end(terminal, hasExited ? resultOf(code) : undefined);
    }),
  );

  constructor(
    private readonly waits: Waits,
    private readonly runsTasks: (terminal: vscode.Terminal) => boolean,
    private readonly onEcho: (terminal: vscode.Terminal) => void,
  ) {}

  dispose(): void {
    this.events.dispose();
    for (const program of this.running.values()) program.end();
  }

  private start(terminal: vscode.Terminal, execution: vscode.TerminalShellExecution): void {
    this.drop(terminal);
    if (!this.isPlayers(terminal)) return;
    const wait = waitIn(terminal, execution.commandLine.value);
    const program = new Program(wait, this.waits, () => this.onEcho(terminal));
    this.running.set(terminal, program);
    void readOutput(execution, program);
  }

  private finish({ terminal, execution, exitCode }: vscode.TerminalShellExecutionEndEvent): void {
    const { value, confidence } = execution.commandLine;
    const outcome = resultOf(exitCode);
    // It gives 1 for every failure.
    if (isPowerShell(shellOf(terminal))) delete outcome.exitCode;
    const wasEmptyPrompt = exitCode === undefined && !value.trim();
    const isLineFromShell = confidence === Confidence.High;
    const isRestored = this.ranAcrossReload(terminal, isLineFromShell);
    if (isRestored) this.drop(terminal);
    // After a reload the editor gives the screen's text as the command line.
    const line = isRestored && !isLineFromShell ? '' : value;
    this.end(terminal, wasEmptyPrompt ? undefined : outcome, line);
  }

  private end(terminal: vscode.Terminal, outcome: WaitResult | undefined, line = ''): void {
    const [program, seenAt] = [this.running.get(terminal), this.unused.get(terminal)];
    this.running.delete(terminal);
    this.unused.delete(terminal);
    // A shell may tell the line only at its end.
    if (program && line) program.wait.name = line;
    if (program) program.end(this.isPlayers(terminal) ? outcome : undefined);
    else if (outcome && seenAt !== undefined && this.isPlayers(terminal))
      this.waits.end(waitIn(terminal, line, seenAt), outcome);
  }

  private drop(terminal: vscode.Terminal): void {
    this.running.get(terminal)?.end();
    this.running.delete(terminal);
  }

  /** The editor tells of its start only as it ends, and nobody has typed its line at a prompt. */
  private ranAcrossReload(terminal: vscode.Terminal, isLineFromShell: boolean): boolean {
    const program = this.running.get(terminal);
    const looksQuick = !program || Date.now() - program.startedAt < QUICK_MS;
    const wasTyped = terminal.state.isInteractedWith && isLineFromShell;
    return this.unused.has(terminal) && looksQuick && !wasTyped;
  }

  private isPlayers(terminal: vscode.Terminal): boolean {
    return !isHidden(terminal) && !this.runsTasks(terminal);
  }
}

function waitIn(terminal: vscode.Terminal, line: string, earlier?: number): Wait {
  return {
    name: line || t('A command'),
    program: programOf(line),
    since: earlier ?? Date.now(),
    beganEarlier: earlier !== undefined,
    shortestMs: QUICK_MS,
    goBack: wayTo(terminal),
  };
}
