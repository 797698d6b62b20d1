import type { BrowserContext } from 'playwright-core';
import { HOST_SILENCE_MS } from '../../src/common/watchdog';
import type { Clock } from './panel';

/** The host's answers get through between two stretches, before the page would give it up. */
const LONGEST_STRETCH_MS = HOST_SILENCE_MS / 4;

/** Runs in the page. A stopped clock gives no frames, so the display's still come, and take no time. */
function drawWhileStopped() {
  const onClock = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => {
    const once = () => {
      cancelAnimationFrame(timer);
      display.cancel(frame);
      draw(performance.now());
    };
    const [timer, frame] = [onClock(once), display.request(once)];
    return timer;
  };
}

/** Stops Playwright's clock for the pages that are loaded from now on. Only the test moves it. */
export async function stopClockOf(context: BrowserContext): Promise<Clock> {
  await context.addInitScript(() => {
    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    globalThis.display = { request: request.bind(window), cancel: cancel.bind(window) };
  });
  const { clock } = context;
  // The blank tab's clock runs until it is stopped, and cannot be set back.
  await clock.install({ time: 0 });
  await clock.pauseAt(Date.now());
  await context.addInitScript(drawWhileStopped);
  return {
    stop: async () => undefined,
    async runFor(ms) {
      for (let left = ms; left > 0; left -= LONGEST_STRETCH_MS) {
        await clock.runFor(Math.min(left, LONGEST_STRETCH_MS));
      }
    },
  };
}
