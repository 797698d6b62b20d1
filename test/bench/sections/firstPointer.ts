import { compare } from '../report';
import { type Contender, type Section, Stage } from '../stage';

async function timeToPointer(stage: Stage, contender: Contender): Promise<number> {
  const { frame } = await stage.openTracking(contender);
  return frame.evaluate(() => probe.firstPointerAt! - probe.clickedAt!);
}

/** From a click on "Use camera" to the first pointer: in a new profile, and then once more. */
export const firstPointer: Section = async (outer, { rounds }) => {
  await outer.clear();
  const times = { first: [[], []] as number[][], again: [[], []] as number[][] };
  for (let round = 0; round < rounds; round++) {
    const stage = new Stage();
    try {
      await stage.start();
      for (const sides of [times.first, times.again]) {
        // Whichever comes first in a new browser also wakes its graphics process.
        for (const side of round % 2 === 0 ? [0, 1] : [1, 0]) {
          sides[side]!.push(await timeToPointer(stage, side === 0 ? 'panel' : 'baseline'));
        }
      }
    } finally {
      await stage.editor.stop();
    }
  }
  const target = { unit: 'ms', atMost: 1 };
  return [
    compare('"Use camera" to the first pointer, the first time', times.first, target),
    compare('"Use camera" to the first pointer, again', times.again, target),
  ];
};
