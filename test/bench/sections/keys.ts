import { setTimeout as sleep } from 'node:timers/promises';
import type { Panel } from '../../support/panel';
import type { Row } from '../report';
import type { Section } from '../stage';

const PRESSES = 20;

/** Whether what the page shows has changed by the end of the first frame after a key. */
async function answersInNextFrame(panel: Panel, key: string): Promise<boolean> {
  const watch = await panel.frame.evaluateHandle(() => {
    const look = () => {
      const carColumn = document.querySelector('main')!.dataset.matrix?.indexOf('C');
      return carColumn ?? document.querySelectorAll('[data-tile][aria-pressed="true"]').length;
    };
    const before = look();
    const changed = new Promise<boolean>((resolve) => {
      // A resize observer's first call comes after the frame's callbacks, and before its paint.
      const afterFrame = new ResizeObserver(() => {
        afterFrame.disconnect();
        resolve(look() !== before);
      });
      const options = { capture: true, once: true };
      addEventListener('keydown', () => afterFrame.observe(document.documentElement), options);
    });
    return { changed };
  });
  await panel.press(key);
  return watch.evaluate(({ changed }) => changed);
}

async function pressInTurn(game: string, panel: Panel, keys: string[]): Promise<Row> {
  let prompt = 0;
  for (let press = 0; press < PRESSES; press++) {
    if (await answersInNextFrame(panel, keys[press % keys.length]!)) prompt++;
    await sleep(25);
  }
  return {
    figure: `Key press to drawn response, ${game}`,
    ours: `the next frame for ${prompt} of ${PRESSES} keys`,
    target: 'the next frame',
    met: prompt === PRESSES,
  };
}

/** Steering the car on the empty start of the track, and selecting a tile. */
export const keys: Section = async (stage) => {
  await stage.clear();
  const racer = await stage.editor.play('racer');
  await racer.press('ArrowLeft');
  await racer.waitFor({ phase: 'playing' });
  const steering = await pressInTurn('Racer', racer, ['ArrowRight', 'ArrowLeft']);

  await stage.clear();
  const puzzle = await stage.editor.play('puzzle');
  await puzzle.press('Enter');
  await puzzle.frame.locator('[data-status="solving"]').waitFor();
  return [steering, await pressInTurn('Picture Puzzle', puzzle, ['Enter'])];
};
