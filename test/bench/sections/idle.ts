import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../../src/common/catalog';
import type { Panel } from '../../support/panel';
import type { Section } from '../stage';

/** Time for the last animation to end, and then the time watched. */
const SETTLING_MS = 1500;
const WATCHED_MS = 3000;

/** A page that the editor has thrown away runs nothing. */
async function countCallbacks({ frame }: Panel): Promise<number> {
  await sleep(SETTLING_MS);
  if (frame.isDetached()) return 0;
  const before = await frame.evaluate(() => probe.callbacks);
  if (before === 0) throw new Error('The frames of the run itself were not counted.');
  await sleep(WATCHED_MS);
  return (await frame.evaluate(() => probe.callbacks)) - before;
}

/** Every game, paused in mid-run and then hidden behind another tab. */
export const idle: Section = async (stage) => {
  const counts = { Paused: 0, Hidden: 0 };
  let discarded = 0;
  for (const game of GAME_IDS) {
    await stage.clear();
    const panel = await stage.editor.play(game);
    await panel.press(game === 'puzzle' ? 'Enter' : 'ArrowUp');
    await panel.waitFor({ phase: 'playing' });
    await panel.press('p');
    await panel.waitFor({ phase: 'paused' });
    counts.Paused += await countCallbacks(panel);
    await stage.openEmptyPanel();
    counts.Hidden += await countCallbacks(panel);
    if (panel.frame.isDetached()) discarded++;
  }
  return Object.entries(counts).map(([state, count]) => ({
    figure: `${state}, camera off: animation frames and timers`,
    ours: `${count} in ${GAME_IDS.length} games${state === 'Hidden' ? `, ${discarded} of whose pages the editor discards` : ''}`,
    target: 'none',
    met: count === 0,
  }));
};
