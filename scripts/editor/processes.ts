import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import which from 'which';
import { messageOf } from '../../src/common/text';
import { ROOT } from './paths';

/** A program and its arguments. No shell reads them. */
export type Command = readonly [string, ...string[]];

/** The first of these names or paths that is a program on this computer. */
export function findProgram(...candidates: string[]): string | undefined {
  return candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

/** The first that also starts. Ubuntu has a stub for Chromium, and a download may lack libraries. */
export function findBrowser(...candidates: string[]): string | undefined {
  // On Windows a browser that is asked for its version opens a window.
  const starts = (path: string): boolean =>
    process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
  return candidates.flatMap((name) => findProgram(name) ?? []).find(starts);
}

/** Runs a command at the root, with its output shown, and tells whether it succeeded. */
export async function succeeds(
  [program, ...args]: Command,
  moreEnv: NodeJS.ProcessEnv = {},
  priority?: number,
): Promise<boolean> {
  const env = { ...process.env, ...moreEnv };
  const child = spawn(program, args, { cwd: ROOT, env, stdio: 'inherit' });
  if (child.pid && priority) setPriority(child.pid, priority);
  const [code] = (await once(child, 'close')) as [number | null];
  return code === 0;
}

/** The command that runs one of the project's TypeScript files. */
export function script(file: string, ...args: string[]): Command {
  return [process.execPath, '--import=tsx', file, ...args];
}

/** Runs a script's `main`, and turns its failure into a plain message and an exit code. */
export function runMain(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exit(1);
  });
}
