import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { png, scenery } from '../../unit/images/samples';
import { compare } from '../report';
import type { Section } from '../stage';

const IMAGES = 20_000;
const LINES = 5000;
const WINDOW_SETTLES_MS = 10_000;

const lineAt = (n: number) =>
  [`*.tmp${n}`, `/out${n}`, `cache${n}/`, `assets/part${n}/draft*.png`, `**/generated${n}/**`][
    n % 5
  ];

/** A campaign among very many images, with a very long ignore file and with none. */
export const ignoreFile: Section = async (stage, { rounds }) => {
  const { editor } = stage;
  const root = join(editor.profile.userData, 'ignoring');
  const icon = png(32, 32, (x, y) => (x * y) % 255);
  for (let index = 0; index < IMAGES; index++) {
    const folder = join(root, 'assets', `part${index % 800}`);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(
      join(folder, `file${index}.png`),
      index % 50 ? icon : png(400, 300, scenery(index)),
    );
  }
  await stage.clear();
  await editor.openFolder(root);
  await sleep(WINDOW_SETTLES_MS);
  const times = [[], []];
  for (let round = 0; round <= rounds; round++) {
    for (const [side, length] of [LINES, 0].entries()) {
      fs.writeFileSync(
        join(root, '.gitignore'),
        Array.from({ length }, (_, n) => lineAt(n)).join('\n'),
      );
      await stage.clear();
      const panel = await editor.goOn('puzzle');
      const shownAt = await panel.frame.evaluate(() => probe.firstDrawnAt);
      times[side].push(shownAt - (await editor.page.evaluate(() => probe.commandedAt)));
      await editor.putAway(panel);
    }
  }
  await editor.openFolder(editor.profile.workspace);
  // The first round activates the extension and fills the disk's cache.
  const warm = times.map((all) => all.slice(1));
  const figure = 'Campaign among 20,000 images, with 5,000 ignore lines and with none';
  return [compare(figure, warm, { unit: 'ms', atMost: 1.25 })];
};
