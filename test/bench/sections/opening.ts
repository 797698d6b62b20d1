import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, type GameId } from '../../../src/common/catalog';
import { compare } from '../report';
import type { Section, Stage } from '../stage';

const OPENED = ['snake', 'classic', 'racer', 'puzzle', 'jigsaw', 'empty'] as const;
const OPENINGS_A_ROUND = 3;
const WINDOW_SETTLES_MS = 3000;

async function timeOpening(stage: Stage, what: GameId | 'empty'): Promise<number> {
  await stage.clear();
  const { frame } = await (what === 'empty' ? stage.openEmptyPanel() : stage.editor.play(what));
  const drawnAt = await frame.evaluate(() => probe.firstDrawnAt);
  if (!drawnAt) throw new Error(`The first frame of ${what} was not noticed.`);
  return drawnAt - (await stage.editor.page.evaluate(() => probe.commandedAt));
}

/** From choosing a command in the palette to the page's first frame. */
export const opening: Section = async (stage, { rounds }) => {
  const first = OPENED.map((): number[] => []);
  const later = OPENED.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, what] of OPENED.entries()) {
      await stage.clear();
      await stage.editor.reload();
      await sleep(WINDOW_SETTLES_MS);
      first[index]!.push(await timeOpening(stage, what));
    }
    for (let again = 0; again < OPENINGS_A_ROUND; again++) {
      for (const [index, what] of OPENED.entries()) {
        later[index]!.push(await timeOpening(stage, what));
      }
    }
  }
  return OPENED.flatMap((what, index) => {
    if (what === 'empty') return [];
    const figure = `Command to first frame, ${GAMES[what].title()}`;
    const limit = { unit: 'ms', atMost: GAMES[what].isTurnBased ? 2 : 1.25 };
    return [
      compare(figure, [later[index]!, later.at(-1)!], limit),
      compare(`${figure}, with activation`, [first[index]!, first.at(-1)!], limit),
    ];
  });
};
