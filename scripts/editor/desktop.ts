import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { DOWNLOADS } from './paths';
import { findProgram } from './programs';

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

/** The current release of desktop VS Code, downloaded once. */
export function fetchDesktop(): Promise<string> {
  return downloadAndUnzipVSCode({ cachePath: join(DOWNLOADS, 'desktop'), timeout: 10_000 });
}
