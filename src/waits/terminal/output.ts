import * as vscode from 'vscode';
import type { Program } from './program';

const isAllowed = (): boolean =>
  vscode.workspace.getConfiguration('arcade').get('listenToTerminals') !== false;

/** The one place where a terminal's output enters Arcade. */
export async function readOutput(
  execution: vscode.TerminalShellExecution,
  program: Program,
): Promise<void> {
  if (!isAllowed()) return;
  const stream = execution.read();
  // The editor's stream keeps every chunk for as long as the command runs, and a server runs all day.
  const kept = Object.values(stream).find((field): field is unknown[] => Array.isArray(field));
  let index = 0;
  for await (const chunk of stream) {
    if (kept?.[index] === chunk) kept[index] = '';
    index++;
    if (isAllowed()) program.hear(chunk);
    else program.rest();
  }
}
