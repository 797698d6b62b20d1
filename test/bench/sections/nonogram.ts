import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { dataPath } from '../../support/data';
import { LOGOS } from '../../unit/images/logos';
import { longestBlockIn } from '../blocks';
import { BENCH_SCRATCH } from '../camera/films';
import { spread } from '../report';
import type { Section, Stage } from '../stage';
import { compareAmongImages, thinIcons } from './opening';

const MOST_BLOCK_MS = 100;
const SETTLING_MS = 300;
const GIVES_NO_DEAL = /delay\.png|linked_picture\.svg|costly_filter\.svg/;

function filmed(name: string, ...input: string[]): string {
  const file = join(BENCH_SCRATCH, name);
  execFileSync(findFfmpeg(), ['-v', 'error', ...input, '-frames:v', '1', '-y', file]);
  return file;
}

/**
 * With no deal, and then with one. The page is new, so its code is not yet compiled. The deal comes
 * as the host would send it.
 */
async function blocksAround(stage: Stage, subject: object): Promise<number[]> {
  await stage.clear();
  const panel = await stage.editor.deal('nonogram', '10', 1);
  const opening = { type: 'open', serial: 99, deal: { mode: '20', seed: 1, ...subject } };
  // The window and all the panels that were closed before share the page's heap.
  await stage.editor.page.requestGC();
  await sleep(SETTLING_MS);
  const atRest = await longestBlockIn(panel, () => sleep(2 * SETTLING_MS));
  const dealing = await longestBlockIn(panel, async () => {
    await panel.frame.evaluate((message) => postMessage(message), opening);
    await panel.frame.locator('main[data-mode="20"]').waitFor();
    await sleep(SETTLING_MS);
  });
  return [atRest, dealing];
}

/** The icons get a new folder each time, since Arcade remembers those that did not suit. */
async function blocksAroundPick(stage: Stage): Promise<number[]> {
  const folder = mkdtempSync(join(stage.editor.profile.workspace, 'icons'));
  for (const icon of thinIcons()) copyFileSync(icon, join(folder, basename(icon)));
  const blocks = await blocksAround(stage, { another: true });
  rmSync(folder, { recursive: true });
  return blocks;
}

export const nonogram: Section = async (stage, { rounds }) => {
  const logo = join(BENCH_SCRATCH, 'logo.svg');
  writeFileSync(logo, LOGOS.rocketOnTile);
  const rows = await compareAmongImages(stage, 'nonogram', rounds, { 'one logo': [logo] });

  const inData = (folder) => readdirSync(dataPath(folder)).map((name) => dataPath(folder, name));
  const coffee = ['-i', dataPath('images/photos/coffee.png')];
  const files = [
    ...[logo, ...inData('images/photos'), ...inData('images/webp'), ...inData('images/apng')],
    ...inData('awkward').filter((file) => /\.svgz?$/.test(file)),
    filmed('108-megapixels.jpg', ...coffee, '-vf', 'scale=12000:9000'),
    filmed('noise.png', '-f', 'lavfi', '-i', 'nullsrc=s=20x20,geq=255*gt(random(0)\\,0.6):128:128'),
  ].filter((file) => !GIVES_NO_DEAL.test(file));
  const deals = [
    ...files.map((file) => {
      const image = { uri: pathToFileURL(file).href, name: basename(file) };
      return { name: `\`${image.name}\``, measure: () => blocksAround(stage, { image }) };
    }),
    { name: 'a pick among forty icons', measure: () => blocksAroundPick(stage) },
  ];
  const blocks = deals.map((): number[] => []);
  const atRest = [];
  for (let round = 0; round < rounds; round++) {
    for (const [at, { measure }] of deals.entries()) {
      const [resting, dealing] = await measure();
      atRest.push(resting);
      blocks[at].push(dealing);
    }
  }
  const longest = Math.max(...blocks.flat());
  const worst = blocks.findIndex((times) => times.includes(longest));
  return [
    ...rows,
    {
      figure: `Longest block of a 20×20 deal, of ${files.length} images and a pick`,
      ours: spread(blocks.flat(), 'ms'),
      baseline: `${spread(atRest, 'ms')} with no deal`,
      target: `at most ${MOST_BLOCK_MS} ms in each`,
      met: longest <= MOST_BLOCK_MS,
    },
    { figure: `The same, of the worst: ${deals[worst].name}`, ours: spread(blocks[worst], 'ms') },
  ];
};
