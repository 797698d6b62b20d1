import assert from 'node:assert/strict';
import type { GameId } from '../../src/common/catalog';
import type { Panel } from '../support/panel';
import { JigsawPage } from './jigsawPage';

/** Takes a freshly opened game into play, with one move made. */
export async function begin(panel: Panel, game: GameId): Promise<void> {
  if (game === 'puzzle') {
    await panel.waitFor({ phase: 'playing' });
    await panel.press('Enter', 'ArrowRight', 'Enter');
  } else if (game === 'jigsaw') {
    await new JigsawPage(panel).followHints(Number((await panel.read()).groups) - 1);
  } else {
    await panel.press('ArrowLeft');
    await panel.waitFor({ phase: 'playing' });
  }
}

/** Pauses with P, which every game knows. */
export async function pause(panel: Panel): Promise<void> {
  await panel.press('p');
  await panel.frame.getByRole('heading', { name: 'Paused' }).waitFor();
}

/** Gives a bot two more deals, since a busy machine can make it late. A third loss fails. */
export function secondChances(panel: Panel): () => Promise<void> {
  let left = 2;
  return async () => {
    assert.ok(left-- > 0, `Lost three runs, the last at ${JSON.stringify(await panel.read())}`);
    await panel.press('r');
    await panel.waitFor(({ phase }) => phase !== 'over');
  };
}

/** All that the page shows of a game's position: the contract, the tiles and the clock. */
export async function positionOf(panel: Panel) {
  const tiles = await panel.frame
    .locator('[data-tile]')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.tile}@${dataset.place}`).sort());
  return { ...(await panel.read()), tiles, stats: await panel.frame.locator('dd').allInnerTexts() };
}
