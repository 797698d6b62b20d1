import * as vscode from 'vscode';
import { type Boot, BOOT_ELEMENT } from '../common/boot';
import type { GameId } from '../common/catalog';
import { inlineJson } from '../common/text';

export interface PageKind {
  readonly viewType: string;
  readonly title: string;
  readonly bundle: string;
  readonly game?: GameId;
}

export interface Site {
  readonly extension: vscode.Uri;
  readonly hasCamera: boolean;
}

export function gameIcon(
  extension: vscode.Uri,
  game: GameId,
): Record<'dark' | 'light', vscode.Uri> {
  const icon = (theme: string): vscode.Uri =>
    vscode.Uri.joinPath(extension, 'media', 'icons', `${game}-${theme}.svg`);
  return { dark: icon('dark'), light: icon('light') };
}

/** A read waits for the editor, which is then busy with the new panel. */
const pageFiles = new Map<string, string>();

async function readOnce(file: vscode.Uri): Promise<string> {
  const text =
    pageFiles.get(file.path) ?? new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  pageFiles.set(file.path, text);
  return text;
}

/** Script and styles are inlined, which spares the panel two trips through its service worker. */
export async function pageHtml(
  webview: vscode.Webview,
  { extension, hasCamera }: Site,
  { title, bundle, game }: Omit<PageKind, 'viewType'>,
  whenOpening: Promise<unknown[]>,
): Promise<string> {
  const dist = vscode.Uri.joinPath(extension, 'dist');
  const read = (ending: string): Promise<string> =>
    readOnce(vscode.Uri.joinPath(dist, 'pages', `${bundle}.${ending}`));
  const [script, styles, opening] = await Promise.all([read('js'), read('css'), whenOpening]);
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' ${webview.cspSource} 'wasm-unsafe-eval'`,
    `style-src 'nonce-${nonce}'`,
    'img-src blob: data:',
    'worker-src blob:',
    `connect-src ${webview.cspSource} blob:`,
  ].join('; ');
  const assets = webview.asWebviewUri(dist).toString();
  const boot: Boot = { game, assets, hasCamera, translations: vscode.l10n.bundle ?? {}, opening };
  return `<!doctype html>
<html lang="${vscode.l10n.bundle ? vscode.env.language : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
<style nonce="${nonce}">${styles}</style>
</head>
<body>
<script type="application/json" id="${BOOT_ELEMENT}">${inlineJson(boot)}</script>
<script nonce="${nonce}">${script}</script>
</body>
</html>`;
}
