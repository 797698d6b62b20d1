import * as vscode from 'vscode';
import { fileNameOf } from '../common/text';
import { QUICK_MS, type Wait, type Waits } from './waits';

/** Cells that run one after another are one wait. */
export function watchNotebooks(waits: Waits): vscode.Disposable[] {
  const runs = new Map<vscode.NotebookDocument, Wait>();

  function follow(
    cell: vscode.NotebookCell,
    { executionOrder, success, timing }: vscode.NotebookCellExecutionSummary,
  ): void {
    const { notebook } = cell;
    const last = runs.get(notebook);
    const goesOn = last && waits.canGoOn(last);
    const hasEnded = success !== undefined || timing !== undefined;
    // A cell that is only queued, or whose output was cleared, has no number.
    if (!hasEnded && executionOrder === undefined) return;
    const since = Date.now() - (timing ? timing.endTime - timing.startTime : 0);
    const name = fileNameOf(notebook.uri.path);
    const wait: Wait = goesOn ? last : { name, since, beganEarlier: false, shortestMs: QUICK_MS };
    wait.goBack = () => !notebook.isClosed && showCell(cell);
    runs.set(notebook, wait);
    if (!hasEnded) waits.begin(wait);
    else if (success === false) waits.end(wait, { result: 'failed' });
    else waits.end(wait, { result: success ? 'succeeded' : 'ended' }, true);
  }

  return [
    vscode.workspace.onDidChangeNotebookDocument(({ cellChanges }) => {
      for (const { cell, executionSummary } of cellChanges) {
        if (executionSummary) follow(cell, executionSummary);
      }
    }),
    vscode.workspace.onDidCloseNotebookDocument((notebook) => {
      const wait = runs.get(notebook);
      if (wait) waits.drop(wait);
      runs.delete(notebook);
    }),
  ];
}

async function showCell({ notebook, index }: vscode.NotebookCell): Promise<void> {
  const { viewColumn } =
    vscode.window.visibleNotebookEditors.find((editor) => editor.notebook === notebook) ??
    vscode.window.tabGroups.all.find(({ tabs }) =>
      tabs.some(
        ({ input }) =>
          input instanceof vscode.TabInputNotebook && input.uri.path === notebook.uri.path,
      ),
    ) ??
    {};
  // A cell that was deleted has an index of -1.
  const cell = new vscode.NotebookRange(Math.max(0, index), Math.max(0, index) + 1);
  const editor = await vscode.window.showNotebookDocument(notebook, {
    viewColumn,
    selections: [cell],
  });
  editor.revealRange(cell);
}
