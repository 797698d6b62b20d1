import * as vscode from 'vscode';
import { watchDebugger } from './debugger';
import { LastPlace } from './lastPlace';
import { watchNotebooks } from './notebooks';
import { StatusBar } from './statusBar';
import { TaskWatcher } from './tasks';
import { CommandWatcher } from './terminal/commands';
import { Waits } from './waits';

/** All of Arcade that runs from the editor's start. */
export interface Listening {
  readonly waits: Waits;
  readonly tasks: TaskWatcher;
  readonly commands: CommandWatcher;
  readonly lastPlace: LastPlace;
  readonly statusBar: StatusBar;
}

export function listen({ subscriptions, workspaceState }: vscode.ExtensionContext): Listening {
  const waits = new Waits(() => vscode.commands.executeCommand('vscode.getEditorLayout'));
  const tasks = new TaskWatcher(waits);
  const lastPlace = new LastPlace(waits);
  const parts = {
    tasks,
    lastPlace,
    commands: new CommandWatcher(waits, tasks.runsTasks, (terminal) =>
      lastPlace.noteEcho(terminal),
    ),
    statusBar: new StatusBar(waits, workspaceState),
  };
  subscriptions.push(...Object.values(parts), ...watchNotebooks(waits), ...watchDebugger(waits));
  return { waits, ...parts };
}
