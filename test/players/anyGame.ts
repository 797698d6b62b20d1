import type { GameId } from '../../src/common/catalog';
import type { Panel } from '../support/panel';
import { JigsawPage } from './jigsawPage';
import { NonogramPage } from './nonogramPage';
import { PuzzlePage } from './puzzlePage';

/** Takes a freshly opened game into play, with one move made. */
export async function begin(panel: Panel, game: GameId): Promise<void> {
  if (game === 'puzzle') {
    await new PuzzlePage(panel).waitOutPreview();
    await panel.press('Enter', 'ArrowRight', 'Enter');
  } else if (game === 'jigsaw') {
    await new JigsawPage(panel).followHints(Number((await panel.read()).groups) - 1);
  } else if (game === 'nonogram') {
    await new NonogramPage(panel).fillRuns(1);
  } else {
    await panel.command('ArrowLeft');
    await panel.waitFor({ phase: 'playing' });
  }
}

/** Plays a game that is in play or ready to its end. A snake has to be on a board with walls. */
export async function finish(panel: Panel, game: GameId): Promise<void> {
  if (game === 'puzzle') await new PuzzlePage(panel).solveByClicks();
  else if (game === 'jigsaw') await new JigsawPage(panel).followHints();
  else if (game === 'nonogram') await new NonogramPage(panel).solve();
  else await panel.press('ArrowDown').then(() => panel.passUntil({ phase: 'over' }, 1000));
  await panel.waitFor({ phase: 'over' });
}

/** Pauses with P, which every game knows. */
export async function pause(panel: Panel): Promise<void> {
  await panel.press('p');
  await panel.frame.getByRole('heading', { name: 'Paused' }).waitFor();
}

/** All that the page shows of a game's position: the contract, the tiles and the clock. */
export async function positionOf(panel: Panel) {
  const tiles = await panel.frame
    .locator('[data-tile]')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.tile}@${dataset.place}`).sort());
  const marks = await new NonogramPage(panel).marks();
  return {
    ...(await panel.read()),
    tiles,
    marks,
    stats: await panel.frame.locator('dd').allInnerTexts(),
  };
}
