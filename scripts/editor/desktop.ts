import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { DOWNLOADS } from './paths';
import { findProgram } from './processes';

/** The user's own desktop VS Code. */
export function findDesktop(): string | undefined {
  const code = findProgram(
    'code',
    '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
  );
  // In a remote window's terminal, `code` only passes files to that window.
  if (!code || code.includes('remote-cli')) return undefined;
  // Windows has a batch file on the PATH, which only a shell could run.
  return process.platform === 'win32' ? findProgram(join(code, '../../Code.exe')) : code;
}

/** The test library expects `Electron` in a Mac's app, where newer releases have `Code`. */
export function executableAt(expected: string): string {
  return existsSync(expected)
    ? expected
    : expected.replace(/(?<=[\\/]MacOS[\\/])Electron$/, 'Code');
}

/** The current release of desktop VS Code, downloaded once. */
export async function fetchDesktop(): Promise<string> {
  const cachePath = join(DOWNLOADS, 'desktop');
  return executableAt(await downloadAndUnzipVSCode({ cachePath, timeout: 10_000 }));
}

/** For the host tests: desktop VS Code where it can be had and shown, unless ARCADE_EDITOR decides. */
export async function chooseDesktop(): Promise<string | undefined> {
  const { ARCADE_EDITOR, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (ARCADE_EDITOR === 'desktop') return fetchDesktop();
  if (ARCADE_EDITOR === 'code-server') return undefined;
  if (ARCADE_EDITOR) throw new Error('ARCADE_EDITOR must be "desktop" or "code-server".');
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return undefined;
  return fetchDesktop().catch((error: unknown) => {
    console.log(`Desktop VS Code could not be fetched (${String(error)}).`);
    return undefined;
  });
}
