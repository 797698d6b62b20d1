import { compare } from '../report';
import type { Panel } from '../../support/panel';
import { type Section, Stage } from '../stage';

const timeToPointer = ({ frame }: Panel) =>
  frame.evaluate(() => probe.firstPointerAt! - probe.clickedAt!);

/** A hand run is put away, and taken up again with the camera page still linked. */
async function inLaterWait(stage: Stage): Promise<Panel> {
  const first = await stage.openTracking('browser');
  await first.waitFor({ phase: 'playing' });
  await first.press('Escape');
  await stage.editor.waitForNoTabs();
  return stage.useCamera(await stage.editor.play('snake'), 'browser');
}

/** From a click on "Use camera" to the first pointer: in a new profile, once more, and in a later wait. */
export const firstPointer: Section = async (outer, { rounds }) => {
  await outer.clear();
  const times = { first: [[], []] as number[][], again: [[], []] as number[][] };
  const later: number[] = [];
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
      later.push(await timeToPointer(await inLaterWait(stage)));
    } finally {
      await stage.editor.stop();
    }
  }
  const target = { unit: 'ms', atMost: 1 };
  return [
    compare('"Use camera" to the first pointer, the first time', times.first, target),
    compare('"Use camera" to the first pointer, again', times.again, target),
    compare('The same in a later wait, camera page', [later, times.again[1]!], target),
  ];
};
