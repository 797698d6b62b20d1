import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BARE_SEARCH } from '../../support/installPictureHelper';
import type { Editor } from '../../support/editor';
import { png, scenery, svg } from '../../unit/images/samples';
import { compare, spread } from '../report';
import type { Section } from '../stage';

const FILES = 50_000;
const IMAGES = 5000;
const PACKAGES = 10;
const FILES_A_FOLDER = 25;
const SEARCHES_A_ROUND = 3;
const FEW_DOZEN = 48;
/** For the editor's own look through a folder that it has just opened. */
const WINDOW_SETTLES_MS = 10_000;

const IGNORE_RULES = Array.from({ length: 20 }, (_, n) => `*.tmp${n}\n/out${n}\ncache${n}/`);

/** Source files in packages with an ignore file each; a tenth are icons or, rarely, photos. */
function generateWorkspace(root: string): string[] {
  const icon = png(32, 32, (x, y) => (x * y) % 255);
  const drawing = svg('viewBox="0 0 9 9"', '<circle cx="4" cy="4" r="3"/>');
  const fileAt = (index: number): [string, string | Buffer] => {
    if (index < PACKAGES) return [`package${index}/.gitignore`, IGNORE_RULES.join('\n')];
    if (index === PACKAGES) return ['.gitignore', IGNORE_RULES.join('\n')];
    const folder = Math.floor(index / FILES_A_FOLDER);
    const stem = `package${folder % PACKAGES}/area${folder % 170}/part${folder}/file${index}`;
    if (index < FILES - IMAGES * 9 || index % 9 > 0) return [`${stem}.ts`, ''];
    if (index % 900 === 0) return [`${stem}.png`, png(800, 600, scenery(index))];
    return index % 4 === 0 ? [`${stem}.svg`, drawing] : [`${stem}.png`, icon];
  };
  return Array.from({ length: FILES }, (_, index) => {
    const [name, content] = fileAt(index);
    const path = join(root, name);
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, content);
    return path;
  }).filter((path) => !path.endsWith('.ts'));
}

/** From Enter in the command palette to the frame in which the window holds this selector. */
async function timeCommand(editor: Editor, title: string, selector: string): Promise<number> {
  await editor.searchCommands(title);
  const shown = await editor.page.evaluateHandle((selector) => {
    const at = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(Date.now() - probe.commandedAt));
      });
      observer.observe(document.body, { subtree: true, childList: true });
    });
    return { at };
  }, selector);
  await editor.page.keyboard.press('Enter');
  return shown.evaluate(({ at }) => at);
}

/** A read shows in a file's access time, once that has been set back. */
async function startCampaign(editor: Editor, files: string[]) {
  for (const file of files) fs.utimesSync(file, 0, 1);
  await sleep(2000);
  const { frame } = await editor.play('puzzle');
  await frame
    .getByText(/^file\d+\.png, in 90 seconds/)
    .first()
    .waitFor();
  const ms = await editor.page.evaluate(() => Date.now() - probe.commandedAt);
  const reads = files.filter((file) => fs.statSync(file).atimeMs > 0).length;
  if (reads === 0)
    throw new Error('This file system keeps no access times: reads cannot be counted.');
  return { ms, reads };
}

/** The picker and the campaign in a huge workspace. */
export const workspaceScan: Section = async (stage, { rounds }) => {
  const { editor } = stage;
  const root = join(editor.profile.userData, 'huge');
  const files = generateWorkspace(root);
  await stage.clear();
  await editor.openFolder(root);
  await sleep(WINDOW_SETTLES_MS);

  const listed = `.quick-input-list .monaco-list-row[aria-label*="/part"]`;
  const counted = `.statusbar-item[aria-label="Found ${IMAGES} images"]`;
  const [picker, bare]: number[][] = [[], []];
  for (let search = 0; search <= rounds * SEARCHES_A_ROUND; search++) {
    bare!.push(await timeCommand(editor, BARE_SEARCH, counted));
    await editor.page.locator(counted).waitFor({ state: 'detached' });
    picker!.push(await timeCommand(editor, 'Arcade: Puzzle This Image', listed));
    await editor.page.keyboard.press('Escape');
    await stage.clear();
  }
  const campaigns = [];
  for (let round = 0; round < rounds; round++) {
    campaigns.push(await startCampaign(editor, files));
    await stage.clear();
  }
  // A remote folder is reached as a virtual one is, and then over a network too.
  const virtual = join(editor.profile.userData, 'virtual.code-workspace');
  fs.writeFileSync(virtual, JSON.stringify({ folders: [{ uri: `shelf:${root}` }] }));
  await editor.openFolder(virtual);
  await editor.waitForFolder('package0');
  await sleep(WINDOW_SETTLES_MS);
  const walks = [];
  for (let round = 0; round <= rounds; round++) {
    walks.push(await timeCommand(editor, 'Arcade: Puzzle This Image', listed));
    await editor.page.keyboard.press('Escape');
    await stage.clear();
  }
  await editor.openFolder(editor.profile.workspace);

  const reads = campaigns.map((campaign) => campaign.reads);
  // The first search of each activates its extension and fills the disk's cache.
  const warm = [picker!.slice(1), bare!.slice(1)];
  return [
    compare('Picker of 5,000 images in 50,000 files, against `findFiles`', warm, {
      unit: 'ms',
      atMost: 1.5,
    }),
    compare('The same by a walk through the editor’s file system', [walks.slice(1), warm[1]], {
      unit: 'ms',
    }),
    {
      figure: 'Command to the first picture of a campaign there',
      ours: spread(
        campaigns.map(({ ms }) => ms),
        'ms',
      ),
    },
    {
      figure: 'Images and ignore files read for it',
      ours: spread(reads, 'files'),
      target: 'a few dozen',
      met: Math.max(...reads) <= FEW_DOZEN,
    },
  ];
};
