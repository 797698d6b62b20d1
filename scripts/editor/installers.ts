// The ways to get a program. Each does nothing where its package manager is not there.
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOWNLOADS } from './paths';
import { type Command, findProgram, succeeds } from './processes';

export type Installer = () => Promise<unknown>;

const DOWNLOAD_LIMIT_MS = 15 * 60_000;

/** The system's package managers allow one caller at a time. */
let systemQueue: Promise<unknown> = Promise.resolve();
let aptLists: Promise<boolean> | undefined;

function inTurn(job: Installer): Promise<unknown> {
  return (systemQueue = systemQueue.then(job, job));
}

function announce(command: Command, moreEnv?: NodeJS.ProcessEnv): Promise<boolean> {
  console.log(`Setting up: ${command.join(' ')}`);
  return succeeds(command, moreEnv);
}

/** As root, or through `sudo`, which may ask for a password only where somebody can type one. */
function asRoot(...command: string[]): Promise<boolean> {
  const quietly = ['env', 'DEBIAN_FRONTEND=noninteractive', ...command] as const;
  if (process.getuid?.() === 0) return announce(quietly);
  return announce(['sudo', ...(process.stdin.isTTY ? [] : ['--non-interactive']), ...quietly]);
}

export function apt(...packages: string[]): Installer {
  return async () => {
    if (!findProgram('apt-get')) return;
    const run = (...args: string[]): Promise<boolean> =>
      asRoot('apt-get', '-qq', '-o', 'Acquire::Retries=3', ...args);
    await inTurn(async () => {
      // One source that cannot be reached fails the update, and the others may still do.
      await (aptLists ??= run('update'));
      await run(
        '-o',
        'Dpkg::Use-Pty=0',
        'install',
        '--yes',
        '--no-install-recommends',
        ...packages,
      );
    });
  };
}

function through(manager: string, ...args: string[]): Installer {
  return async () => {
    const program = findProgram(manager);
    if (program) await inTurn(() => announce([program, ...args]));
  };
}

export function brew(...args: string[]): Installer {
  return through('brew', 'install', ...args);
}

export function winget(id: string): Installer {
  const unasked = ['--accept-package-agreements', '--accept-source-agreements'];
  return through('winget', 'install', '--exact', '--id', id, '--source', 'winget', ...unasked);
}

let condaQueue: Promise<unknown> = Promise.resolve();

/** Into a folder of its own, from conda-forge alone. */
export function conda(spec: string, prefix: string): Installer {
  return async () => {
    // On Windows the `conda` on the PATH is a batch file, which needs a shell.
    const program = findProgram('micromamba', 'mamba', process.env.CONDA_EXE ?? 'conda');
    if (!program) return;
    const from = ['--override-channels', '--channel', 'conda-forge'];
    const create = (): Promise<boolean> =>
      announce([program, 'create', '--yes', '--quiet', '--prefix', prefix, ...from, spec]);
    await (condaQueue = condaQueue.then(create, create));
  };
}

export const PLAYWRIGHT_BROWSERS = join(DOWNLOADS, 'browsers');

const PLAYWRIGHT = join(require.resolve('playwright-core/package.json'), '../cli.js');

export const playwrightChromium: Installer = () =>
  announce([process.execPath, PLAYWRIGHT, 'install', '--only-shell', 'chromium'], {
    PLAYWRIGHT_BROWSERS_PATH: PLAYWRIGHT_BROWSERS,
  });

/** The system's libraries that the downloaded browser needs. */
export const playwrightLibraries: Installer = async () => {
  if (!findProgram('apt-get')) return;
  await inTurn(() => asRoot(process.execPath, PLAYWRIGHT, 'install-deps', 'chromium'));
};

/** Unpacks a `.tar.gz` that has one folder at its top. A download that breaks off leaves nothing. */
export function tarball(url: string, folder: string): Installer {
  return async () => {
    console.log(`Setting up: ${url}`);
    const draft = `${folder}.partial`;
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      const [archive, unpacked] = [join(draft, 'archive.tar.gz'), join(draft, 'unpacked')];
      mkdirSync(unpacked, { recursive: true });
      writeFileSync(archive, new Uint8Array(await response.arrayBuffer()));
      if (!(await succeeds(['tar', '-xzf', archive, '-C', unpacked, '--strip-components=1'])))
        return;
      rmSync(folder, { recursive: true, force: true });
      renameSync(unpacked, folder);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  };
}
