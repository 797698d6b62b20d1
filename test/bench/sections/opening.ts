import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../scripts/editor/paths';
import { GAME_IDS, GAMES, type GameId } from '../../../src/common/catalog';
import { dataPath } from '../../support/data';
import { monthOfScores } from '../../support/month';
import type { Panel } from '../../support/panel';
import { begin, pause } from '../../players/anyGame';
import { EMPTY_VIEW } from '../reference/install';
import { compare } from '../report';
import type { Section, Stage } from '../stage';

const PHOTOS = ['chelsea.png', 'coffee.png', 'hubble_deep_field.jpg', 'rocket.jpg'];
const ICONS = join(ROOT, 'node_modules/@vscode/codicons/src/icons');
const OPENINGS_A_ROUND = 3;
export const WINDOW_SETTLES_MS = 3000;

interface Opening {
  name?: string;
  atMost?: number;
  time(): Promise<number>;
}

async function sinceCommand({ editor }: Stage, { frame }: Panel): Promise<number> {
  const drawnAt = await frame.evaluate(() => probe.firstDrawnAt);
  if (!drawnAt) throw new Error('A first frame was not noticed.');
  return drawnAt - (await editor.page.evaluate(() => probe.commandedAt));
}

export async function timeOpening(stage: Stage, what: GameId | 'empty'): Promise<number> {
  await stage.clear();
  return sinceCommand(
    stage,
    await (what === 'empty' ? stage.openEmptyPanel() : stage.editor.goOn(what)),
  );
}

/** Each in turn, as the first in its window and then again. The last is the baseline. */
async function compareOpenings(stage: Stage, rounds: number, openings: Opening[]) {
  const [first, later] = [openings.map((): number[] => []), openings.map((): number[] => [])];
  for (let round = 0; round < rounds; round++) {
    for (const [index, { time }] of openings.entries()) {
      await stage.clear();
      await stage.editor.run('File: Focus on Files Explorer');
      await stage.editor.reload();
      await sleep(WINDOW_SETTLES_MS);
      first[index]!.push(await time());
    }
    // Each has now been opened in this window.
    for (const { time } of openings) await time();
    for (let again = 0; again < OPENINGS_A_ROUND; again++)
      for (const [index, { time }] of openings.entries()) later[index]!.push(await time());
  }
  return openings.slice(0, -1).flatMap(({ name, atMost }, index) => {
    const [figure, limit] = [`Command to first frame, ${name}`, { unit: 'ms', atMost }];
    return [
      compare(figure, [later[index]!, later.at(-1)!], limit),
      compare(`${figure}, with activation`, [first[index]!, first.at(-1)!], limit),
    ];
  });
}

function compareGames(stage: Stage, rounds: number, isTurnBased: boolean) {
  const games = GAME_IDS.filter((game) => (GAMES[game].isTurnBased ?? false) === isTurnBased);
  return compareOpenings(stage, rounds, [
    ...games.map((game) => ({
      name: GAMES[game].title(),
      atMost: isTurnBased ? 2 : 1.25,
      time: () => timeOpening(stage, game),
    })),
    { time: () => timeOpening(stage, 'empty') },
  ]);
}

export const thinIcons = () =>
  readdirSync(ICONS)
    .slice(0, 40)
    .map((icon) => join(ICONS, icon));

/** In a workspace of photos, one of icons, and any `more`. Each is named, and lists its files. */
export async function compareAmongImages(stage: Stage, game: GameId, rounds: number, more = {}) {
  const workspaces = {
    'four photos': PHOTOS.map((photo) => dataPath('images/photos', photo)),
    'forty icons': thinIcons(),
    ...more,
  };
  const copyOf = (file) => join(stage.editor.profile.workspace, basename(file));
  const rows = [];
  for (const [name, files] of Object.entries(workspaces)) {
    for (const file of files) copyFileSync(file, copyOf(file));
    const [ours, empty] = [[], []];
    while (ours.length < rounds * OPENINGS_A_ROUND) {
      ours.push(await timeOpening(stage, game));
      empty.push(await timeOpening(stage, 'empty'));
    }
    for (const file of files) rmSync(copyOf(file));
    const figure = `Command to first frame, ${GAMES[game].title()}, in a workspace of ${name}`;
    rows.push(compare(figure, [ours, empty], { unit: 'ms', atMost: 2 }));
  }
  return rows;
}

/** From choosing a command in the palette to the page's first frame. */
export const opening: Section = (stage, { rounds }) => compareGames(stage, rounds, false);

/** After a month of play, against a side bar with an empty view. */
export const frontDoor: Section = async (stage, { rounds }) => {
  const { editor } = stage;
  writeFileSync(join(editor.profile.workspace, 'month.json'), monthOfScores());
  await editor.runOnFile('Arcade: Import Scores…', 'month.json');
  for (const game of ['puzzle', 'jigsaw', 'racer'] as const) {
    const panel = await editor.play(game);
    await begin(panel, game);
    await pause(panel);
  }
  const timeView = async (show: () => Promise<Panel>) => {
    await editor.run('File: Focus on Files Explorer');
    await stage.clear();
    return sinceCommand(stage, await show());
  };
  const showEmpty = () =>
    editor.run(EMPTY_VIEW).then(() => editor.panelWith('main#empty[data-phase]'));
  const rows = await compareOpenings(stage, rounds, [
    { name: 'the front door', atMost: 1.5, time: () => timeView(() => editor.frontDoor()) },
    { time: () => timeView(showEmpty) },
  ]);
  await editor.run('File: Focus on Files Explorer');
  return rows;
};

export const openingImages: Section = async (stage, { rounds }) => [
  ...(await compareGames(stage, rounds, true)),
  ...(await compareAmongImages(stage, 'puzzle', rounds)),
];
