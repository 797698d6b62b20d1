import { existsSync, mkdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { runMain, script, succeeds } from '../../scripts/editor/processes';
import { CAMERA_SOURCES } from '../../src/common/settings';
import { dataPath } from '../support/data';
import { BENCH_SCRATCH } from './camera/films';
import { markdownTable, type Row } from './report';
import { firstPointer } from './sections/firstPointer';
import { idle } from './sections/idle';
import { ignoreFile } from './sections/ignoreFile';
import { jigsaw } from './sections/jigsaw';
import { keys } from './sections/keys';
import { listening } from './sections/listening';
import { memory } from './sections/memory';
import { nonogram } from './sections/nonogram';
import { frontDoor, opening, openingImages } from './sections/opening';
import { people } from './sections/people';
import { play } from './sections/play';
import { pointer } from './sections/pointer';
import { processor } from './sections/processor';
import { simulated } from './sections/simulated';
import { sizes } from './sections/sizes';
import { storage } from './sections/storage';
import { trail } from './sections/trail';
import { videos } from './sections/videos';
import { workspaceScan } from './sections/workspaceScan';
import { Stage, type Options, type Section } from './stage';
import { CHROMIUM, CODE_SERVER, FFMPEG } from '../../scripts/editor/programs';
import { setUp } from '../../scripts/editor/setUp';

const SECTIONS: Record<string, Section> = {
  simulated,
  people,
  pointer,
  processor,
  firstPointer,
  trail,
  videos,
  opening,
  openingImages,
  frontDoor,
  listening,
  storage,
  keys,
  idle,
  play,
  jigsaw,
  nonogram,
  sizes,
  workspaceScan,
  ignoreFile,
  memory,
};

const USAGE = `npm run bench -- [SECTION...] [--rounds N] [--source SOURCE]... [--tuning]
Sections: ${Object.keys(SECTIONS).join(', ')}. Sources: ${CAMERA_SOURCES.join(', ')}.`;

function readArguments(): { sections: string[]; options: Options } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        rounds: { type: 'string', default: '3' },
        source: { type: 'string', multiple: true, default: [...CAMERA_SOURCES] },
        tuning: { type: 'boolean' },
      },
    });
    const all = Object.keys(SECTIONS);
    return {
      sections: v.parse(v.array(v.picklist(all)), positionals.length > 0 ? positionals : all),
      options: {
        rounds: v.parse(v.pipe(v.number(), v.integer(), v.minValue(1)), Number(values.rounds)),
        sources: v.parse(v.array(v.picklist(CAMERA_SOURCES)), values.source),
        paths: values.tuning ? 'tuning' : 'report',
      },
    };
  } catch (error) {
    throw new Error(`${(error as Error).message}\nUsage: ${USAGE}`, { cause: error });
  }
}

runMain(async () => {
  const { sections, options } = readArguments();
  if (!existsSync(dataPath('SOURCES.md'))) {
    throw new Error(`No test data in ${dataPath()}. Set ARCADE_TEST_DATA to its folder.`);
  }
  await setUp([CHROMIUM, CODE_SERVER, FFMPEG]);
  if (!(await succeeds(script('scripts/package.ts')))) throw new Error('Packaging failed.');
  mkdirSync(BENCH_SCRATCH, { recursive: true });

  const stage = new Stage();
  const rows: Row[] = [];
  try {
    await stage.start();
    const gigabytes = Math.round(totalmem() / 2 ** 30);
    console.log(
      `${cpus()[0]?.model}, ${availableParallelism()} cores, ${gigabytes} GB, ${process.platform},`,
      `Chromium ${stage.editor.context.browser()?.version()}; ${options.rounds} rounds`,
    );
    for (const name of sections) {
      console.log(`Measuring: ${name}`);
      try {
        rows.push(...(await SECTIONS[name]!(stage, options)));
      } catch (error) {
        // The other sections are still worth their minutes.
        console.error(error, `\nScreenshot: ${await stage.editor.screenshot(`bench-${name}`)}`);
        process.exitCode = 1;
      }
    }
  } finally {
    console.log(`\n${markdownTable(rows)}`);
    await stage.editor.stop();
  }
});
