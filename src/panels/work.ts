import * as vscode from 'vscode';
import type { WorkEvent } from '../protocol/messages';

/** Tells when the wait that the player was filling is over. */
export function watchWork(onEvent: (event: WorkEvent) => void): vscode.Disposable[] {
  return [
    vscode.tasks.onDidEndTask(({ execution }) => {
      if (execution.task.group?.id === vscode.TaskGroup.Build.id) onEvent('buildEnded');
    }),
    // The editor has a stack frame in focus only while a program stands still.
    vscode.debug.onDidChangeActiveStackItem((item) => {
      if (item instanceof vscode.DebugStackFrame) onEvent('debuggerStopped');
    }),
  ];
}
