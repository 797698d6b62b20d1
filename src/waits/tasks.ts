import * as vscode from 'vscode';
import { type Compound, compoundsIn, compoundsWith } from './compounds';
import { type WaitResult, resultOf, type Wait, type Waits } from './waits';

interface Step {
  readonly label: string;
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
    const compoundOf = ({ steps }: TaskRun): Compound | undefined =>
      steps.some((step) => step.label === label)
        ? undefined
        : compoundsWith(compounds, [label, ...labelsOf(steps)])[0];
    this.runs = this.runs.filter(({ wait }) => this.waits.canGoOn(wait));
    let run = this.runs.find(compoundOf);
    if (run) run.wait.name = compoundOf(run)?.label ?? label;
    else {
      run = {
        steps: [],
        wait: { name: label, since: Date.now(), beganEarlier, goBack: () => undefined },
      };
      this.runs.push(run);
    }
    run.steps.push({ label, execution });
    this.waits.begin(run.wait);
  }

  private end(execution: vscode.TaskExecution): void {
    const found = this.find(execution);
    if (!found) return;
    const { step, steps, wait } = found;
    step.outcome = resultOf(step.exitCode);
    if (steps.some(({ outcome }) => !outcome)) return;
    const telling = steps.find(({ exitCode }) => exitCode !== 0) ?? step;
    wait.goBack = () =>
      vscode.window.terminals.findLast((terminal) => isTerminalOf(telling.label, terminal))?.show();
    const mayGoOn = compoundsWith(readCompounds(), labelsOf(steps)).some(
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

const labelsOf = (steps: readonly Step[]): string[] => steps.map(({ label }) => label);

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
