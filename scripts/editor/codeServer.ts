import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Command } from './processes';

/** The folders that keep an editor apart from the user's own. */
export interface Profile {
  readonly userData: string;
  readonly extensions: string;
  /** The home folder of its terminals and extensions, if that is not the user's. */
  readonly home?: string;
}

export interface CodeServer {
  readonly url: URL;
  /** The address that opens a window on this folder or `.code-workspace` file. */
  addressOf(path: string): string;
  stop(): Promise<void>;
}

export function profileArguments({ userData, extensions }: Profile): string[] {
  return ['--user-data-dir', userData, '--extensions-dir', extensions];
}

function serverArguments(profile: Profile): string[] {
  return [...profileArguments(profile), '--config', join(profile.userData, 'config.yaml')];
}

// No gallery keeps it off the network. In an editor's terminal the hook would open a window
// in that editor instead, and PORT would override the address.
const envOf = ({ home }: Profile): NodeJS.ProcessEnv => ({
  ...process.env,
  ...(home && { HOME: home }),
  EXTENSIONS_GALLERY: '{}',
  VSCODE_IPC_HOOK_CLI: undefined,
  PORT: undefined,
});

export async function installExtension(
  [program, ...args]: Command,
  profile: Profile,
  vsix: string,
): Promise<void> {
  const install = ['--install-extension', vsix, '--force'];
  await promisify(execFile)(program, [...args, ...serverArguments(profile), ...install], {
    env: envOf(profile),
  });
}

/** Serves the editor on the loopback address. Port 0 takes any free one. */
export async function startCodeServer(
  [program, ...args]: Command,
  profile: Profile,
  { port = 0, workspaceTrust = false } = {},
): Promise<CodeServer> {
  const options = [
    ...['--auth', 'none', '--bind-addr', `127.0.0.1:${port}`],
    ...['--disable-telemetry', '--disable-update-check', '--ignore-last-opened'],
    ...(workspaceTrust ? [] : ['--disable-workspace-trust']),
  ];
  const child = spawn(program, [...args, ...serverArguments(profile), ...options], {
    env: envOf(profile),
  });
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill();
  process.once('exit', kill);

  let output = '';
  const url = await new Promise<URL>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk.toString();
      const address = /HTTP server listening on (\S+)\s/.exec(output)?.[1];
      if (address) resolve(new URL(address));
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`code-server did not start:\n${output}`)), reject);
  });

  return {
    url,
    addressOf(path) {
      const kind = path.endsWith('.code-workspace') ? 'workspace' : 'folder';
      return `${url.href}?${kind}=${encodeURIComponent(path)}`;
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
