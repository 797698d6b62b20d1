import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_SHELVED } from '../../../src/runs/shelfRules';
import { writeScoreFile } from '../../../src/scores/scoreFile';
import { JigsawPage } from '../../players/jigsawPage';
import { drivePast, tapToward } from '../../players/racerDriver';
import { EVERY_TABLE, ledgerOf, run } from '../../unit/scores/samples';
import { compare } from '../report';
import type { Section, Stage } from '../stage';
import { timeOpening, WINDOW_SETTLES_MS } from './opening';

const RACED_ROWS = 30;
/** The host looks at its last write again for this long. */
const RECHECKS_MS = 15_000;
const OPENINGS_A_ROUND = 5;

/** The time that the extension host's threads have had a core, by Linux's count. */
function hostMs({ editor }: Stage): number {
  const threads = `/proc/${editor.latestHostPid()}/task`;
  const nanoseconds = (thread) =>
    parseInt(readFileSync(join(threads, thread, 'schedstat'), 'utf8'));
  return readdirSync(threads).reduce((sum, thread) => sum + nanoseconds(thread) / 1e6, 0);
}

/** From the first key until the race's score has been stored and checked. */
async function timeRace(stage: Stage): Promise<number> {
  const panel = await stage.editor.deal('racer', 'standard', 3);
  await sleep(WINDOW_SETTLES_MS);
  const before = hostMs(stage);
  await panel.press('ArrowDown');
  await drivePast(RACED_ROWS, panel, (lane, facts) =>
    tapToward(panel, lane, facts).then(() => sleep(80)),
  );
  await panel.press('p');
  await sleep(RECHECKS_MS + 500);
  const spent = hostMs(stage) - before;
  await panel.command('q');
  await stage.clear();
  return spent;
}

async function races(stage: Stage, rounds: number): Promise<number[][]> {
  const { editor } = stage;
  const runs = EVERY_TABLE.flatMap((table, at) =>
    Array.from({ length: 10 }, (_, place) =>
      run(10 * at + place, 1 + place, { ...table, day: 20_000 + place, moves: 20, image: 'a.png' }),
    ),
  );
  writeFileSync(join(editor.profile.workspace, 'full.json'), writeScoreFile(ledgerOf(...runs)));
  const [full, empty] = [[], []];
  await editor.showScores();
  await timeRace(stage);
  while (full.length < rounds) {
    await editor.run('Arcade: Reset Scores…');
    await editor.answer('Reset');
    empty.push(await timeRace(stage));
    await editor.runOnFile('Arcade: Import Scores…', 'full.json');
    await editor.notification('Scores imported').waitFor();
    full.push(await timeRace(stage));
  }
  await editor.run('Arcade: Reset Scores…');
  await editor.answer('Reset');
  return [full, empty];
}

/** With activation and later, each with a shelf full of large jigsaws and with an empty one. */
async function openings(stage: Stage, rounds: number): Promise<number[][][]> {
  const { editor } = stage;
  await new JigsawPage(await editor.deal('jigsaw', '300', 3)).followHints(290);
  await editor.run('File: Focus on Files Explorer');
  await stage.clear();
  const shelf = await editor.shelf();
  const jigsaw = readdirSync(shelf).find((name) => name.startsWith('jigsaw'));
  const [id, text] = [jigsaw.split('.')[1], readFileSync(join(shelf, jigsaw), 'utf8')];
  const [first, later] = [0, 1].map(() => [[], []]);
  for (let round = 0; round < rounds; round++) {
    for (const [side, count] of [MOST_SHELVED, 0].entries()) {
      rmSync(shelf, { recursive: true });
      mkdirSync(shelf);
      for (let n = 0; n < count; n++)
        writeFileSync(join(shelf, `${n}.jsonl`), text.replace(id, `${n}`.padStart(8, '0')));
      await editor.reload();
      await sleep(WINDOW_SETTLES_MS);
      first[side].push(await timeOpening(stage, 'racer'));
      for (let again = 0; again < OPENINGS_A_ROUND; again++)
        later[side].push(await timeOpening(stage, 'racer'));
      await stage.clear();
    }
  }
  return [first, later];
}

export const storage: Section = async (stage, { rounds }) => {
  const raced = await races(stage, Math.ceil(rounds / 2));
  const [first, later] = await openings(stage, rounds);
  const figure = 'Command to first frame, Racer, with a full shelf';
  return [
    compare('The host’s processor time for a race, with a full ledger', raced, {
      unit: 'ms',
      atMost: 1.2,
    }),
    compare(figure, later, { unit: 'ms', atMost: 1.1 }),
    compare(`${figure} and activation`, first, { unit: 'ms', atMost: 1.1 }),
  ];
};
