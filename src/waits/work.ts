import * as vscode from 'vscode';
import type { WorkEvent } from '../common/messages';

export interface WorkListener {
  waitIsOver(event: WorkEvent): void;
  debuggerWentOn(): void;
}

/** Tells when the wait that the player was filling is over. */
export function watchWork(listener: WorkListener): vscode.Disposable[] {
  return [
    vscode.tasks.onDidEndTask(({ execution }) => {
      if (execution.task.group?.id === vscode.TaskGroup.Build.id) listener.waitIsOver('buildEnded');
    }),
    // The editor has a stack frame in focus only while a program stands still.
    vscode.debug.onDidChangeActiveStackItem((item) => {
      if (item instanceof vscode.DebugStackFrame) listener.waitIsOver('debuggerStopped');
      else listener.debuggerWentOn();
    }),
  ];
}
