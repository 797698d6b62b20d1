// Prints the rows of the nonogram's icon table for some icons: npx tsx scripts/iconDeals.ts cat owl
// A row is made once. Codes and the challenge name it, so it is never made again.
import * as mdi from '@mdi/js';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { NONOGRAM_SIZES } from '../src/common/games/nonogram';
import { packGrid } from '../webview/games/nonogram/icons/packing';
import type { FairGrid } from '../webview/games/nonogram/shape/fairGrid';
import { ROOT } from './editor/paths';
import { runMain } from './editor/processes';
import { findChromium } from './editor/programs';

const IN_PAGE = `
  import { iconStill } from './icons/still';
  import { fairGridOf } from './shape/fairGrid';
  import { shapeOf } from './shape/sketch';
  window.gridOf = async (path, size) => fairGridOf(await shapeOf(iconStill(path, '#000')), size);`;

runMain(async () => {
  const stdin = { contents: IN_PAGE, resolveDir: `${ROOT}/webview/games/nonogram` };
  const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  await page.addScriptTag({ content: script?.text });
  for (const name of process.argv.slice(2)) {
    const exported = `mdi-${name}`.replace(/-./g, (pair) => pair.slice(1).toUpperCase());
    const path = JSON.stringify(mdi[exported as keyof typeof mdi]);
    const grids = NONOGRAM_SIZES.map((size) => page.evaluate<FairGrid>(`gridOf(${path}, ${size})`));
    const packed = (await Promise.all(grids)).map(({ cells }) => `'${packGrid(cells)}'`);
    console.log(`  ['${name}', mdi.${exported}, ${packed.join(', ')}],`);
  }
  await browser.close();
});
