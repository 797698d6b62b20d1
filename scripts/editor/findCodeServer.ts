import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { DOWNLOADS } from './paths';
import { type Command, succeeds } from './processes';
import { findProgram } from './programs';

const PREFIX = join(DOWNLOADS, 'code-server');

/** conda-forge's launcher splits paths at spaces and takes any `node`, so it is gone around. */
function inCondaPrefix(prefix: string): Command | undefined {
  const node = join(prefix, 'bin/node');
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  return existsSync(node) && existsSync(entry) ? [node, entry] : undefined;
}

async function install(): Promise<Command | undefined> {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda || process.platform === 'win32') return undefined;
  console.log(`Installing code-server from conda-forge into ${PREFIX}`);
  const from = ['--override-channels', '--channel', 'conda-forge'];
  await succeeds([conda, 'create', '--yes', '--quiet', '--prefix', PREFIX, ...from, 'code-server']);
  return inCondaPrefix(PREFIX);
}

/** The code-server on the PATH, else the one installed earlier, else a new one from conda-forge. */
export async function findCodeServer(): Promise<Command | undefined> {
  const onPath = findProgram('code-server');
  if (onPath) return inCondaPrefix(join(realpathSync(onPath), '../..')) ?? [onPath];
  return inCondaPrefix(PREFIX) ?? install();
}

export async function requireCodeServer(): Promise<Command> {
  const found = await findCodeServer();
  if (found) return found;
  throw new Error(
    process.platform === 'win32'
      ? 'code-server does not run on Windows. Run these tests in WSL: wsl --install'
      : 'code-server was not found, nor could conda install it. Install it with: ' +
          'curl -fsSL https://code-server.dev/install.sh | sh',
  );
}
