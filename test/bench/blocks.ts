import type { Panel } from '../support/panel';

/** The longest that a page is kept from a timer during an action, in milliseconds. */
export async function longestBlockIn(
  panel: Panel,
  action: () => Promise<unknown>,
): Promise<number> {
  // The window shares the panel's thread, and its clock is not put forward for a card.
  const watch = await panel.frame.page().evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now(), timer: 0 };
    watch.timer = setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    });
    return watch;
  });
  await action();
  return watch.evaluate(({ longest, timer }) => (clearInterval(timer), longest));
}
