import { cpus } from 'node:os';

/** What all processes but the benchmark's own have used. */
export function busyMs(): number {
  const { user, system } = process.cpuUsage();
  const all = cpus().reduce(
    (sum, { times }) => sum + times.user + times.nice + times.sys + times.irq,
    0,
  );
  return all - (user + system) / 1000;
}
