import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { windowsProgram } from '../windows';

export interface Exit {
  readonly log: string;
  /** Its exit code, the signal that ended it, or why it could not be started. */
  readonly exit: string;
}

const LOG_CHARS = 64 * 1024;
const QUIT_MS = 500;
const KILL_MS = 2000;

/** Windows ends a Node process's children with it. Elsewhere that takes a group and a guardian. */
const hasGroups = process.platform !== 'win32';

/**
 * Reads the id of the running process group, or 0, a line at a time. Its input ends when the host
 * does, however that dies. A stalled ffmpeg writes nothing, so it would never notice by itself.
 */
const GUARDIAN_SCRIPT = `
  let group = 0;
  require('readline').createInterface({ input: process.stdin })
    .on('line', (line) => { group = Number(line); })
    .on('close', () => { if (group > 1) process.kill(-group, 'SIGKILL'); });`;

function startGuardian(): Writable {
  const guardian = spawn(process.execPath, ['-e', GUARDIAN_SCRIPT], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // The camera still works without it, and a running ffmpeg dies at its next write.
  guardian.on('error', ignore);
  return guardian.stdin.on('error', ignore);
}

function ignore(): void {
  return undefined;
}

/** With its own children: it may be a wrapper script, or a package manager's shim. */
function kill({ pid }: ChildProcessWithoutNullStreams): void {
  if (!pid) return;
  if (!hasGroups) {
    const args = ['/PID', `${pid}`, '/T', '/F'];
    spawn(windowsProgram('taskkill'), args, { stdio: 'ignore', windowsHide: true }).on(
      'error',
      ignore,
    );
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is already empty.
  }
}

/** Runs ffmpeg, one process at a time, none of which outlives the host. */
export class Program {
  private readonly guardian = hasGroups ? startGuardian() : undefined;
  private running: { child: ChildProcessWithoutNullStreams; ended: Promise<Exit> } | undefined;

  constructor(private readonly file: string) {}

  run(args: readonly string[], onOutput: (chunk: Buffer) => void): Promise<Exit> {
    const child = spawn(this.file, args, { detached: hasGroups, windowsHide: true });
    this.guardian?.write(`${child.pid ?? 0}\n`);
    let log = '';
    child.stdin.on('error', ignore);
    child.stdout.on('data', onOutput);
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      log = (log + text).slice(-LOG_CHARS);
    });
    child.on('exit', () => {
      if (hasGroups) kill(child);
      this.guardian?.write('0\n');
    });
    const ended = new Promise<Exit>((resolve) => {
      child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
        resolve({ log, exit: code ?? message }),
      );
      child.on('close', (code, signal) => resolve({ log, exit: String(code ?? signal) }));
    }).finally(() => (this.running = undefined));
    this.running = { child, ended };
    return ended;
  }

  /** Asks the running process to quit, and kills it if it does not. */
  async close(): Promise<void> {
    if (this.running) {
      const { child, ended } = this.running;
      const endsWithin = (ms: number): Promise<unknown> =>
        Promise.race([ended, delay(ms, undefined, { ref: false })]);
      child.stdin.end('q');
      if (!(await endsWithin(QUIT_MS))) kill(child);
      // One that is stuck in a driver cannot even be killed, and must not hold up other sources.
      await endsWithin(KILL_MS);
      child.stdout.destroy();
    }
    this.guardian?.end();
  }
}
