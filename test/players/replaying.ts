import assert from 'node:assert/strict';
import type { Panel } from '../support/panel';
import { until } from '../support/until';

/** Runs in the page: each position that a replay shows, until it is over. */
function watchReplay() {
  const main = document.querySelector('main')!;
  const seen: string[] = [];
  const position = () =>
    ['score', 'head', 'food', 'matrix'].map((name) => main.dataset[name]).join(' ');
  const ended = position();
  const shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (main.dataset.replay) seen.push(position());
      else if (seen.length > 0) resolve(observer.disconnect());
    });
    observer.observe(main, { attributes: true });
  });
  return { result: shown.then(() => ({ seen, ended })) };
}

/** From an end card, watches both replays. Each has to move, and to end where the run did. */
export async function checkReplays(panel: Panel, hurry = async () => {}) {
  for (const name of ['Replay', 'Whole run']) {
    const watch = await panel.frame.evaluateHandle(watchReplay);
    const click = () => panel.button(name).evaluateAll(([button]) => button?.click());
    // The end card takes no click in its first half second.
    await until(async () => (await click(), panel.button('Stop').isVisible()));
    await until(
      async () => (await hurry(), panel.button('Play again').isVisible()),
      Boolean,
      170_000,
    );
    const { seen, ended } = await watch.evaluate(({ result }) => result);
    assert.equal(seen.at(-1), ended);
    assert.ok(new Set(seen).size > 1, `${name} stood still at ${ended}`);
  }
}
