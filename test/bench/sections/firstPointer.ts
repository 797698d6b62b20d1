import { setTimeout as sleep } from 'node:timers/promises';
import { compare } from '../report';
import type { Panel } from '../../support/panel';
import { type Section, Stage } from '../stage';

/** The models load while the player looks at the card. */
const READING_MS = [0, 2000];

const timeToPointer = ({ frame }: Panel) =>
  frame.evaluate(() => probe.firstPointerAt! - probe.clickedAt!);

/** A hand run is put away, and taken up again with the camera page still linked. */
async function inLaterWait(stage: Stage, last: Panel, readingMs: number): Promise<Panel> {
  await last.waitFor({ phase: 'playing' });
  await last.press('Escape');
  await stage.editor.waitForNoTabs();
  const panel = await stage.editor.play('snake');
  await sleep(readingMs);
  return stage.useCamera(panel, 'browser');
}

/** From a click on "Use camera" to the first pointer: in a new profile, once more, and in a later wait. */
export const firstPointer: Section = async (outer, { rounds }) => {
  await outer.clear();
  const times = { first: [[], []] as number[][], again: [[], []] as number[][] };
  const later = READING_MS.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    const stage = new Stage();
    try {
      await stage.start();
      for (const sides of [times.first, times.again]) {
        // Whichever comes first in a new browser also wakes its graphics process.
        for (const side of round % 2 === 0 ? [0, 1] : [1, 0]) {
          sides[side]!.push(
            await timeToPointer(await stage.openTracking(side ? 'baseline' : 'panel')),
          );
        }
      }
      let panel = await stage.openTracking('browser');
      for (const [at, ms] of READING_MS.entries()) {
        panel = await inLaterWait(stage, panel, ms);
        later[at]!.push(await timeToPointer(panel));
      }
    } finally {
      await stage.editor.stop();
    }
  }
  const target = { unit: 'ms', atMost: 1 };
  return [
    compare('"Use camera" to the first pointer, the first time', times.first, target),
    compare('"Use camera" to the first pointer, again', times.again, target),
    ...READING_MS.map((ms, at) =>
      compare(
        `The same in a later wait, camera page, pressed ${ms ? `after ${ms} ms` : 'at once'}`,
        [later[at]!, times.again[1]!],
        target,
      ),
    ),
  ];
};
