import type { Frame } from 'playwright-core';

declare global {
  var testClock: { gained: number; stoppedAt?: number; runFor(ms: number): Promise<void> };
}

/** Runs in the page. A frame or a timeout comes by this clock or the real one, whichever is first. */
async function install(): Promise<void> {
  if (globalThis.testClock) return;
  const [STEP_MS, FRAME_MS] = [10, 16];
  const { requestAnimationFrame, setTimeout, clearTimeout } = window;
  const realNow = performance.now.bind(performance);
  const jobs = new Map<unknown, { dueAt: number; run(): void }>();
  const schedule = (key, ms, action) => {
    const run = () => jobs.delete(key) && action();
    jobs.set(key, { dueAt: performance.now() + ms, run });
    return run;
  };
  performance.now = () => (testClock.stoppedAt ?? realNow()) + testClock.gained;
  window.requestAnimationFrame = (draw) =>
    requestAnimationFrame(schedule({}, FRAME_MS, () => draw(performance.now())));
  window.setTimeout = (action, ms = 0, ...values) => {
    const id = setTimeout(() => run(), ms);
    const run = schedule(id, ms, () => action(...values));
    return id;
  };
  window.clearTimeout = (id) => (jobs.delete(id), clearTimeout(id));
  globalThis.testClock = {
    gained: 0,
    async runFor(ms) {
      for (let left = ms; left > 0; left -= STEP_MS) {
        this.gained += Math.min(STEP_MS, left);
        for (const { dueAt, run } of [...jobs.values()]) if (dueAt <= performance.now()) run();
        await scheduler.postTask(() => undefined);
      }
    },
  };
  // A frame that was asked for before this knows only the real clock.
  await new Promise(requestAnimationFrame);
}

/**
 * The clock of one panel in the editor. Playwright's is the whole browser's, and would stop the
 * editor too. Take it before a real-time game starts. Heartbeats with the host stay real.
 */
export class PanelClock {
  constructor(private readonly frame: Frame) {}

  /** From now on time passes only by `runFor`, until `start`. */
  stop(): Promise<void> {
    return this.use(() => void (testClock.stoppedAt = performance.now() - testClock.gained));
  }

  start(): Promise<void> {
    return this.use(() => void (testClock.stoppedAt = undefined));
  }

  /** Stops it, but for a thirtieth of a second with each frame that the host sends from a camera. */
  async followCamera(): Promise<void> {
    await this.stop();
    await this.use(() =>
      addEventListener('message', ({ data }) => {
        if (data.type === 'feedFrame') testClock.gained += 1000 / 30;
      }),
    );
  }

  runFor(ms: number): Promise<void> {
    return this.use((ms) => testClock.runFor(ms), ms);
  }

  /** Jumps ahead with no frame between, which a game takes for a stall. */
  fastForward(ms: number): Promise<void> {
    return this.use((ms) => void (testClock.gained += ms), ms);
  }

  private async use(action: (ms: number) => unknown, ms = 0): Promise<void> {
    await this.frame.evaluate(install);
    await this.frame.evaluate(action, ms);
  }
}
