import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JigsawPage } from '../../players/jigsawPage';
import { dataPath } from '../../support/data';
import type { Panel } from '../../support/panel';
import { beside, drag } from '../../unit/jigsaw/support';
import { compare, median, spread } from '../report';
import type { Section, Stage } from '../stage';

const WATCHED_MS = 4000;
const GROUP = 150;
const PHOTO = 'jigsaw.jpg';

const rateOf = ({ frame }: Panel) =>
  frame.evaluate(
    async (ms) => (await probe.watch('data-groups', Date.now() + ms)).rate,
    WATCHED_MS,
  );

/** The longest that the page is kept from a timer, from before a new deal until all is drawn. */
async function timeCutting(panel: Panel): Promise<number> {
  const watch = await panel.frame.evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now(), timer: 0 };
    watch.timer = setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    });
    return watch;
  });
  await panel.choose('Pieces', '300');
  await panel.waitFor({ mode: '300' });
  await sleep(3000);
  return watch.evaluate(({ longest, timer }) => (clearInterval(timer), longest));
}

/** Joins the first pieces in the saved run, by the rules, since a drag of each would take minutes. */
function joinInSavedRun({ editor }: Stage): void {
  const folder = join(editor.profile.userData, 'User/globalStorage');
  const paths = readdirSync(folder, { recursive: true })
    .filter((name) => /-jigsaw-\d\.json$/.test(name))
    .map((name) => join(folder, name));
  const [file] = paths
    .map((path) => JSON.parse(readFileSync(path, 'utf8')))
    .sort((a, b) => b.serial - a.serial);
  let state = drag(file.run.state, 0, { x: 1500, y: 1500 });
  for (let piece = 1; piece < GROUP; piece++) state = drag(state, piece, beside(state, piece, 0));
  const run = { ...file.run, state, log: undefined, savedAt: Date.now() };
  for (const path of paths) writeFileSync(path, JSON.stringify({ ...file, run }));
}

/** The page's frames a second, and how many of them showed the group somewhere new. */
async function dragInCircles(panel: Panel) {
  const page = new JigsawPage(panel);
  const [{ x, y }] = await page.inWindow(...(await page.hint()));
  const { mouse } = panel.frame.page();
  await mouse.move(x, y);
  await mouse.down();
  const moves = await panel.frame.locator('.lifted').evaluateHandle((canvas) => {
    const moves = { count: 0 };
    new MutationObserver(() => moves.count++).observe(canvas, { attributeFilter: ['style'] });
    return moves;
  });
  let turn = 0;
  const mover = setInterval(
    () => void mouse.move(x + 60 * Math.sin((turn += 0.05)), y + 60 * (1 - Math.cos(turn))),
    8,
  );
  const rate = await rateOf(panel);
  clearInterval(mover);
  const moved = await moves.evaluate(({ count }) => count);
  await mouse.move(x, y);
  await mouse.up();
  return { rate, moved: (1000 * moved) / WATCHED_MS };
}

function countDrawingAtRest({ frame }: Panel): Promise<number> {
  return frame.evaluate(async (ms) => {
    let calls = 0;
    const { prototype } = CanvasRenderingContext2D;
    for (const name of ['drawImage', 'fillRect', 'stroke', 'reset']) {
      const original = prototype[name];
      prototype[name] = function (...values) {
        calls++;
        return original.apply(this, values);
      };
    }
    await new Promise((resolve) => setTimeout(resolve, ms));
    return calls;
  }, WATCHED_MS);
}

/** A jigsaw of 300 pieces, cut from a photo. */
export const jigsaw: Section = async (stage, { rounds }) => {
  const { editor } = stage;
  copyFileSync(dataPath('images/exif/Landscape_1.jpg'), join(editor.profile.workspace, PHOTO));
  const [cutting, drags, idle, atRest] = [[], [], [], []];
  for (let round = 0; round < rounds; round++) {
    await stage.clear();
    idle.push(await rateOf(await stage.openEmptyPanel()));
    await stage.clear();
    await editor.chooseInExplorer(PHOTO, 'Play Jigsaw');
    let panel = await editor.panel('jigsaw');
    await panel.choose('Pieces', '12');
    await sleep(1000);
    cutting.push(await timeCutting(panel));
    await stage.clear();
    joinInSavedRun(stage);
    panel = await editor.goOn('jigsaw');
    await panel.click('Resume');
    await panel.waitFor(({ groups }) => Number(groups) < 160);
    await sleep(2000);
    drags.push(await dragInCircles(panel));
    await sleep(1000);
    atRest.push(await countDrawingAtRest(panel));
    await editor.putAway(panel);
  }
  rmSync(join(editor.profile.workspace, PHOTO));
  const ofIdle = (figure, values) => ({
    ...compare(figure, [values, idle], { unit: 'fps', digits: 1 }),
    target: 'at least 0.95×',
    met: median(values) >= 0.95 * median(idle),
  });
  return [
    ofIdle(
      'Frames while 150 of 300 pieces are dragged',
      drags.map(({ rate }) => rate),
    ),
    ofIdle(
      'Of those, frames in which the group moved',
      drags.map(({ moved }) => moved),
    ),
    {
      figure: 'Longest block of the page while 300 pieces are cut',
      ours: spread(cutting, 'ms'),
      target: 'at most 100 ms',
      met: Math.max(...cutting) <= 100,
    },
    {
      figure: 'Drawing calls at rest, with the clock running',
      ours: `${Math.max(...atRest)}`,
      target: 'none',
      met: Math.max(...atRest) === 0,
    },
  ];
};
