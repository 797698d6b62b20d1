import * as vscode from 'vscode';
import { type Compound, compoundsIn, compoundsWith, nameOf, type Start } from './compounds';
import { wayTo } from './terminal/terminals';
import { type WaitResult, resultOf, type Wait, type Waits } from './waits';

interface Step extends Start {
  readonly execution: vscode.TaskExecution;
  exitCode?: number;
  outcome?: WaitResult;
}

/** One task, or the steps so far of a compound one. */
interface TaskRun {
  readonly wait: Wait;
  readonly steps: Step[];
}

/** Tasks that are not background ones. */
export class TaskWatcher implements vscode.Disposable {
  private runs: TaskRun[] = [];
  private readonly labels = new Set<string>();
  private readonly events = vscode.Disposable.from(
    vscode.tasks.onDidStartTask(({ execution }) => this.start(execution, false)),
    vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => {
      const step = this.find(execution)?.step;
      if (step) step.exitCode = exitCode;
    }),
    vscode.tasks.onDidEndTask(({ execution }) => this.end(execution)),
    vscode.window.onDidCloseTerminal((terminal) => this.dropKilled(terminal)),
  );

  constructor(private readonly waits: Waits) {
    for (const execution of vscode.tasks.taskExecutions) this.start(execution, true);
  }

  /** A task's terminal tells of its command as a shell does. */
  readonly runsTasks = (terminal: vscode.Terminal): boolean =>
    [...this.labels].some((label) => isTerminalOf(label, terminal));

  dispose(): void {
    this.events.dispose();
  }

  private start(execution: vscode.TaskExecution, beganEarlier: boolean): void {
    const { name, source, definition, isBackground } = execution.task;
    const label = source === definition.type ? `${source}: ${name}` : name;
    this.labels.add(label);
    if (isBackground) return;
    const compounds = readCompounds();
    const stepOf = ({ steps }: TaskRun): Step => ({
      label,
      execution,
      after: steps.filter(({ outcome }) => outcome).map((step) => step.label),
    });
    const compoundsOf = (run: TaskRun): Compound[] =>
      run.steps.some((step) => step.label === label)
        ? []
        : compoundsWith(compounds, [...run.steps, stepOf(run)]);
    this.runs = this.runs.filter(({ wait }) => this.waits.canGoOn(wait));
    let run = this.runs.find((one) => compoundsOf(one).length > 0);
    if (run) run.wait.name = nameOf(compoundsOf(run));
    else {
      run = { steps: [], wait: { name: label, since: Date.now(), beganEarlier } };
      this.runs.push(run);
    }
    run.steps.push(stepOf(run));
    this.waits.begin(run.wait);
  }

  /** The editor does not always tell of the end of a task whose terminal the player has killed. */
  private dropKilled(terminal: vscode.Terminal): void {
    if (terminal.exitStatus?.reason === vscode.TerminalExitReason.Process) return;
    for (const run of this.runs) {
      const left = run.steps.filter(({ outcome }) => !outcome);
      const killed = left.filter(({ label }) => isTerminalOf(label, terminal));
      for (const step of killed) step.outcome = resultOf(undefined);
      if (killed.length > 0 && killed.length === left.length) this.waits.drop(run.wait);
    }
  }

  private end(execution: vscode.TaskExecution): void {
    const found = this.find(execution);
    if (!found) return;
    const { step, steps, wait } = found;
    step.outcome = resultOf(step.exitCode);
    if (steps.some(({ outcome }) => !outcome)) return;
    const telling = steps.find(({ exitCode }) => exitCode !== 0) ?? step;
    wait.goBack = wayTo(
      vscode.window.terminals.findLast((one) => isTerminalOf(telling.label, one)),
    );
    const mayGoOn = compoundsWith(readCompounds(), steps).some(
      (compound) => compound.steps.size > steps.length,
    );
    this.waits.end(wait, resultOf(telling.exitCode), mayGoOn);
  }

  private find(execution: vscode.TaskExecution): (TaskRun & { step: Step }) | undefined {
    return this.runs
      .flatMap((run) => run.steps.map((step) => ({ ...run, step })))
      .find(({ step }) => step.execution === execution && !step.outcome);
  }
}

/**
 * No API links the two. A new terminal has no name yet but the one it was made with, and with
 * several folders open the folder's name follows the label.
 */
function isTerminalOf(label: string, terminal: vscode.Terminal): boolean {
  const madeAs = terminal.creationOptions.name;
  const name = terminal.name || madeAs;
  return madeAs !== undefined && (name === label || name?.startsWith(`${label} (`) === true);
}

function readCompounds(): Compound[] {
  const definitions = [undefined, ...(vscode.workspace.workspaceFolders ?? [])].flatMap(
    (folder) => {
      const tasks = vscode.workspace.getConfiguration('tasks', folder).inspect('tasks');
      return [tasks?.globalValue, tasks?.workspaceValue, tasks?.workspaceFolderValue].flat();
    },
  );
  return compoundsIn(definitions);
}
