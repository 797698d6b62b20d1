import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../scripts/editor/paths';
import { GAMES, type GameId } from '../../../src/common/catalog';
import { dataPath } from '../../support/data';
import { compare } from '../report';
import type { Section, Stage } from '../stage';

const OPENED = ['snake', 'classic', 'racer', 'puzzle', 'jigsaw', 'empty'] as const;
const PHOTOS = ['chelsea.png', 'coffee.png', 'hubble_deep_field.jpg', 'rocket.jpg'];
const ICONS = join(ROOT, 'node_modules/@vscode/codicons/src/icons');
const OPENINGS_A_ROUND = 3;
export const WINDOW_SETTLES_MS = 3000;

export async function timeOpening(stage: Stage, what: GameId | 'empty'): Promise<number> {
  await stage.clear();
  const { editor } = stage;
  const panel = await (what === 'empty' ? stage.openEmptyPanel() : editor.goOn(what));
  const drawnAt = await panel.frame.evaluate(() => probe.firstDrawnAt);
  if (!drawnAt) throw new Error(`The first frame of ${what} was not noticed.`);
  const commandedAt = await editor.page.evaluate(() => probe.commandedAt);
  return drawnAt - commandedAt;
}

async function timeAmong(stage: Stage, files: string[], count: number): Promise<number[][]> {
  const copyOf = (file) => join(stage.editor.profile.workspace, basename(file));
  for (const file of files) copyFileSync(file, copyOf(file));
  const [puzzle, empty] = [[], []];
  while (puzzle.length < count) {
    puzzle.push(await timeOpening(stage, 'puzzle'));
    empty.push(await timeOpening(stage, 'empty'));
  }
  for (const file of files) rmSync(copyOf(file));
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
  const rows = OPENED.flatMap((what, index) => {
    if (what === 'empty') return [];
    const figure = `Command to first frame, ${GAMES[what].title()}`;
    const limit = { unit: 'ms', atMost: GAMES[what].isTurnBased ? 2 : 1.25 };
    return [
      compare(figure, [later[index]!, later.at(-1)!], limit),
      compare(`${figure}, with activation`, [first[index]!, first.at(-1)!], limit),
    ];
  });
  const workspaces = {
    'four photos': PHOTOS.map((photo) => dataPath('images/photos', photo)),
    'forty icons': readdirSync(ICONS)
      .slice(0, 40)
      .map((icon) => join(ICONS, icon)),
  };
  for (const [name, files] of Object.entries(workspaces)) {
    const figure = `Command to first frame, Picture Puzzle, in a workspace of ${name}`;
    const times = await timeAmong(stage, files, rounds * OPENINGS_A_ROUND);
    rows.push(compare(figure, times, { unit: 'ms', atMost: 2 }));
  }
  return rows;
};
