import type { Panel } from './panel';

declare global {
  var testClock: { gained: number; stoppedAt?: number } | undefined;
}

/** Takes over the time that a page reads, and returns the ways to move it. */
export async function clockOf({ frame }: Panel) {
  await frame.evaluate(() => {
    if (globalThis.testClock) return;
    const clock: typeof testClock = (globalThis.testClock = { gained: 0 });
    const [now, request] = [performance.now.bind(performance), requestAnimationFrame];
    performance.now = () => (clock.stoppedAt ?? now()) + clock.gained;
    window.requestAnimationFrame = (draw) => request(() => draw(performance.now()));
  });
  return {
    skip: (ms: number) => frame.evaluate((gain) => void (testClock!.gained += gain), ms),
    /** Holds a passing moment, such as a countdown, until `start`. */
    stop: () =>
      frame.evaluate(() => void (testClock!.stoppedAt = performance.now() - testClock!.gained)),
    start: () => frame.evaluate(() => void (testClock!.stoppedAt = undefined)),
    /** Lets this time pass at once, in steps that no game takes for a stall, and draws. */
    pass: (ms: number) =>
      frame.evaluate(async (ms) => {
        const main = document.querySelector('main')!;
        main.click();
        for (let left = ms; left > 0; left -= 100) {
          testClock!.gained += Math.min(100, left);
          main.click();
        }
        await new Promise(requestAnimationFrame);
      }, ms),
    /** Gains a tenth of a second with each frame, which is the most that a replay takes. */
    windOn: (frames: number) =>
      frame.evaluate(async (frames) => {
        for (let left = frames; left > 0; left--) {
          testClock!.gained += 100;
          await new Promise(requestAnimationFrame);
        }
      }, frames),
    /** Gains a second with each frame, until play stops. */
    hurry: () =>
      frame.evaluate(() => {
        const main = document.querySelector('main')!;
        const timer = setInterval(() => {
          testClock!.gained += 1000;
          // The page answers a click with a frame, and so need not wait for its next tick.
          main.click();
          if (main.dataset.phase !== 'playing') clearInterval(timer);
        }, 16);
      }),
  };
}
