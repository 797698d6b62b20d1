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
  readonly files: Pick<vscode.FileSystem, 'readFile'>;
  readonly hasCamera: boolean;
}

export function pageOptions(extension: vscode.Uri): vscode.WebviewOptions {
  return { enableScripts: true, localResourceRoots: [vscode.Uri.joinPath(extension, 'dist')] };
}

export function gameIcon(
  extension: vscode.Uri,
  game: GameId,
): Record<'dark' | 'light', vscode.Uri> {
  const icon = (theme: string): vscode.Uri =>
    vscode.Uri.joinPath(extension, 'media', 'icons', `${game}-${theme}.svg`);
  return { dark: icon('dark'), light: icon('light') };
}

const hashes = new Map<string, string>();

async function hashOf(files: Site['files'], file: vscode.Uri): Promise<string> {
  const known = hashes.get(file.path);
  if (known) return known;
  const bytes = new Uint8Array(await files.readFile(file));
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const hash = `sha256-${btoa(String.fromCharCode(...digest))}`;
  hashes.set(file.path, hash);
  return hash;
}

/**
 * A page keeps its styles and its script in its own storage, since sending or fetching them takes a
 * quarter of the time to open. The policy admits only those very texts. With no nonce and a fixed
 * base address, the browser also reuses what it has compiled.
 */
const LOAD = `async function load(tag, file, hash) {
  const key = 'arcade.' + file;
  const kept = localStorage.getItem(key);
  const holding = (textContent) => Object.assign(document.createElement(tag), { textContent });
  if (kept?.startsWith(hash)) return holding(kept.slice(hash.length));
  const response = await fetch(file);
  if (!response.ok) throw new Error(file + ': ' + response.status);
  const text = await response.text();
  setTimeout(() => localStorage.setItem(key, hash + text));
  return holding(text);
}`;

export async function pageHtml(
  webview: vscode.Webview,
  { extension, files, hasCamera }: Site,
  { title, bundle, game }: Omit<PageKind, 'viewType'>,
  whenOpening: Promise<unknown[]>,
): Promise<string> {
  const dist = vscode.Uri.joinPath(extension, 'dist');
  const [styles, script] = [`pages/${bundle}.css`, `pages/${bundle}.js`];
  const [stylesHash, scriptHash, opening] = await Promise.all([
    hashOf(files, vscode.Uri.joinPath(dist, styles)),
    hashOf(files, vscode.Uri.joinPath(dist, script)),
    whenOpening,
  ]);
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' '${scriptHash}' ${webview.cspSource} 'wasm-unsafe-eval'`,
    `style-src '${stylesHash}'`,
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
<base href="${assets}/">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
</head>
<body>
<script type="application/json" id="${BOOT_ELEMENT}">${inlineJson(boot)}</script>
<script nonce="${nonce}">${LOAD}
Promise.all([load('style', '${styles}', '${stylesHash}'), load('script', '${script}', '${scriptHash}')])
  .then((nodes) => nodes.forEach((node) => document.head.append(node)));
</script>
</body>
</html>`;
}
