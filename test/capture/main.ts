// Plays each game in the editor, and saves its panel and its board in the folder that is named.
import { join } from 'node:path';
import { GAME_IDS } from '../../src/common/catalog';
import { Editor } from '../support/editor';
import { captureFrontDoor, captureWait, SCENES } from './scenes';

const CODE =
  'export function sum(numbers) {\n  let total = 1;\n  for (const n of numbers) {\n    total += n;\n  }\n  return total;\n}\n';

async function main(folder: string) {
  const editor = new Editor({
    files: { 'sum.js': CODE },
    // The terminal's own canvas is drawn too large at this scale.
    settings: { 'terminal.integrated.gpuAcceleration': 'off' },
    viewport: { width: 728, height: 612 },
    deviceScaleFactor: 1.5,
  });
  try {
    await editor.start();
    await captureWait(editor, folder);
    for (const game of GAME_IDS) {
      const { frame } = await SCENES[game](editor);
      for (const [name, selector] of [
        ['panel', 'main'],
        ['board', '.board'],
      ]) {
        const clip = await frame.locator(selector).boundingBox();
        await editor.page.screenshot({ path: join(folder, `${game}-${name}.png`), clip });
      }
      const phase = await frame.locator('main').getAttribute('data-phase');
      if (phase !== 'playing') throw new Error(`${game} was ${phase} in its picture. Run again.`);
      await editor.closeTabs();
    }
    await captureFrontDoor(editor, folder);
  } finally {
    await editor.stop();
  }
}

void main(process.argv[2]);
