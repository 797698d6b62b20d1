// The extension that Arcade is compared with: an empty panel, an empty view, and a panel that runs the baseline.

import * as vscode from 'vscode';

function open(body: (webview: vscode.Webview) => string) {
  const { webview } = vscode.window.createWebviewPanel('bench', 'Bench', vscode.ViewColumn.Active, {
    enableScripts: true,
  });
  webview.html = `<!doctype html><html><head></head><body>${body(webview)}</body></html>`;
}

export function activate({ extensionUri }: vscode.ExtensionContext) {
  const drawn = `document.querySelector('main').setAttribute('data-phase', 'ready')`;
  const empty = `<main id="empty"></main><script>requestAnimationFrame(() => ${drawn})</script>`;
  vscode.commands.registerCommand('bench.empty', () => open(() => empty));
  vscode.window.registerWebviewViewProvider('bench.view', {
    resolveWebviewView({ webview }) {
      webview.options = { enableScripts: true };
      webview.html = `<!doctype html><html><head></head><body>${empty}</body></html>`;
    },
  });
  vscode.commands.registerCommand('bench.baseline', () =>
    open((webview) => {
      const root = webview.asWebviewUri(extensionUri);
      return `<main id="baseline" data-assets="${root}/hand"></main>
        <script src="${root}/baseline.js"></script>`;
    }),
  );
}
