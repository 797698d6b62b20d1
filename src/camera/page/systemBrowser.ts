import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { windowsProgram } from '../windows';

function opener(): [string, ...string[]] {
  if (process.platform === 'darwin') return ['/usr/bin/open'];
  if (process.platform !== 'win32') return ['xdg-open'];
  return [windowsProgram('rundll32'), 'url.dll,FileProtocolHandler'];
}

export async function openInSystemBrowser(url: string): Promise<void> {
  const [program, ...args] = opener();
  const child = spawn(program, [...args, url], { stdio: 'ignore', detached: true });
  child.unref();
  await once(child, 'spawn');
}
