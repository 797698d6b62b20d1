import { existsSync, readFileSync } from 'node:fs';

/** An ended process that nobody has collected yet still has an id, and holds nothing. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
