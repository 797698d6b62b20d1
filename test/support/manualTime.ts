import { mock } from 'node:test';
import { afterEach, beforeEach } from 'mocha';

/**
 * Call in a `describe`: watchdogs and heartbeats move only by the returned function. Node 20's own
 * mock timers go on firing an interval that has cleared itself.
 */
export function useManualTime(kinds: ('Interval' | 'Timeout')[] = ['Interval']) {
  const timers = new Set<{ run: () => void; ms: number; waited: number; repeats: boolean }>();
  beforeEach(() => {
    timers.clear();
    for (const kind of kinds) {
      mock.method(globalThis, `set${kind}`, (run: () => void, ms: number) => {
        const timer = { run, ms, waited: 0, repeats: kind === 'Interval' };
        timers.add(timer);
        return timer;
      });
      mock.method(globalThis, `clear${kind}`, (timer: never) => timers.delete(timer));
    }
  });
  afterEach(() => mock.restoreAll());
  return (ms: number) => {
    for (let passed = 0; passed < ms; passed += 1) {
      for (const timer of timers) {
        timer.waited += 1;
        if (timer.waited % timer.ms > 0) continue;
        if (!timer.repeats) timers.delete(timer);
        timer.run();
      }
    }
  };
}
