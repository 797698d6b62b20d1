import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, type GameId } from '../../../src/common/catalog';
import { dataPath } from '../../support/data';
import { compare } from '../report';
import type { Section, Stage } from '../stage';

const OPENED = ['snake', 'classic', 'racer', 'puzzle', 'jigsaw', 'empty'] as const;
const PHOTOS = ['chelsea.png', 'coffee.png', 'hubble_deep_field.jpg', 'rocket.jpg'];
const OPENINGS_A_ROUND = 3;
const WINDOW_SETTLES_MS = 3000;

async function timeOpening(stage: Stage, what: GameId | 'empty'): Promise<number> {
  await stage.clear();
  const { editor } = stage;
  const panel = await (what === 'empty' ? stage.openEmptyPanel() : editor.goOn(what));
  const drawnAt = await panel.frame.evaluate(() => probe.firstDrawnAt);
  if (!drawnAt) throw new Error(`The first frame of ${what} was not noticed.`);
  const commandedAt = await editor.page.evaluate(() => probe.commandedAt);
  // The next opening is to deal a game, and not to go on with this one.
  if (what !== 'empty' && GAMES[what].isTurnBased) await editor.quit(panel);
  return drawnAt - commandedAt;
}

async function timeAmongPhotos(stage: Stage, count: number): Promise<number[][]> {
  const copyOf = (photo) => join(stage.editor.profile.workspace, photo);
  for (const photo of PHOTOS) copyFileSync(dataPath('images/photos', photo), copyOf(photo));
  const [puzzle, empty] = [[], []];
  while (puzzle.length < count) {
    puzzle.push(await timeOpening(stage, 'puzzle'));
    empty.push(await timeOpening(stage, 'empty'));
  }
  for (const photo of PHOTOS) rmSync(copyOf(photo));
  return [puzzle, empty];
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
  const amongPhotos = await timeAmongPhotos(stage, rounds * OPENINGS_A_ROUND);
  const rows = OPENED.flatMap((what, index) => {
    if (what === 'empty') return [];
    const figure = `Command to first frame, ${GAMES[what].title()}`;
    const limit = { unit: 'ms', atMost: GAMES[what].isTurnBased ? 2 : 1.25 };
    return [
      compare(figure, [later[index]!, later.at(-1)!], limit),
      compare(`${figure}, with activation`, [first[index]!, first.at(-1)!], limit),
    ];
  });
  const figure = 'Command to first frame, Picture Puzzle, in a workspace of four photos';
  return [...rows, compare(figure, amongPhotos, { unit: 'ms', atMost: 2 })];
};
