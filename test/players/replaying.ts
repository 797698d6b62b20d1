import assert from 'node:assert/strict';
import type { Panel } from '../support/panel';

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
export async function checkReplays(panel: Panel) {
  for (const name of ['Replay', 'Whole run']) {
    const watch = await panel.frame.evaluateHandle(watchReplay);
    await panel.click(name);
    await panel.button('Stop').waitFor();
    await panel.passUntil(({ replay }) => replay);
    await panel.passUntil({ replay: undefined }, 1000);
    await panel.button('Play again').waitFor();
    const { seen, ended } = await watch.evaluate(({ result }) => result);
    assert.equal(seen.at(-1), ended);
    assert.ok(new Set(seen).size > 1, `${name} stood still at ${ended}`);
  }
}
