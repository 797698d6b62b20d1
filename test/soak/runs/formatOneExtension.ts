// Stands in for the release that wrote format 1: it stores that release's fixtures as it did.
import * as vscode from 'vscode';
import openRuns from '../../fixtures/openRuns-v1.json';
import classic from '../../fixtures/savedGames/classic-v1.json';
import puzzle from '../../fixtures/savedGames/puzzle-v1.json';
import racer from '../../fixtures/savedGames/racer-v1.json';
import snake from '../../fixtures/savedGames/snake-v1.json';
import trail from '../../fixtures/savedGames/trail-v1.json';
import scores from '../../fixtures/scores-v1.json';

export async function activate({
  globalState,
  workspaceState,
  globalStorageUri,
}: vscode.ExtensionContext) {
  if (globalState.get('scores.v1')) return;
  await globalState.update('scores.v1', scores);
  await workspaceState.update('scores.v1.open', openRuns.workspaceState);
  for (const [name, note] of Object.entries(openRuns.files)) {
    const file = vscode.Uri.joinPath(globalStorageUri, 'runs', name);
    await vscode.workspace.fs.writeFile(file, Buffer.from(JSON.stringify(note)));
  }
  for (const [game, saved] of Object.entries({ snake, classic, trail, puzzle, racer })) {
    vscode.window.registerWebviewPanelSerializer(`arcade.${game}`, {
      deserializeWebviewPanel: async () => {},
    });
    const { webview } = vscode.window.createWebviewPanel(
      `arcade.${game}`,
      game,
      vscode.ViewColumn.Active,
      { enableScripts: true },
    );
    webview.html = `<script>const editor = acquireVsCodeApi(); editor.setState(${JSON.stringify(saved)}); editor.postMessage(0)</script>`;
    await new Promise((resolve) => webview.onDidReceiveMessage(resolve));
  }
  void vscode.window.showInformationMessage('Format 1 is stored.');
}
