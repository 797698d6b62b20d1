// An extension beside Arcade: a notebook whose cells each run until the file that they name exists.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../../support/until';

export function activate() {
  const cell = (text) =>
    new vscode.NotebookCellData(vscode.NotebookCellKind.Code, text, 'plaintext');
  vscode.workspace.registerNotebookSerializer('waiting', {
    deserializeNotebook: (bytes) =>
      new vscode.NotebookData(String(Buffer.from(bytes)).split(',').map(cell)),
    serializeNotebook: () => new Uint8Array(),
  });
  let order = 0;
  const controller = vscode.notebooks.createNotebookController(
    'waiting',
    'waiting',
    'Waiting',
    async (cells) => {
      for (const execution of cells.map((one) => controller.createNotebookCellExecution(one))) {
        execution.executionOrder = ++order;
        execution.start(Date.now());
        const name = execution.cell.document.getText();
        await until(() => existsSync(join(vscode.workspace.workspaceFolders[0].uri.fsPath, name)));
        execution.end(true, Date.now());
      }
    },
  );
}
