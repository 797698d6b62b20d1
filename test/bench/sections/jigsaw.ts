import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { middleOf } from '../../../webview/base/area';
import { JigsawPage } from '../../players/jigsawPage';
import { dataPath } from '../../support/data';
import type { Panel } from '../../support/panel';
import { longestBlockIn } from '../blocks';
import { compare, median, spread } from '../report';
import type { Section, Stage } from '../stage';
import { residentMegabytes } from './memory';

const WATCHED_MS = 4000;
const PHOTO = 'jigsaw.jpg';

const rateOf = ({ frame }: Panel) =>
  frame.evaluate(
    async (ms) => (await probe.watch('data-groups', Date.now() + ms)).rate,
    WATCHED_MS,
  );

async function untilCut({ frame }: Panel) {
  await sleep(500);
  await frame.locator('.jigsaw:not([data-cutting])').waitFor();
}

/** Until all is drawn after this. */
function longestBlock(panel: Panel, action: () => Promise<unknown>): Promise<number> {
  return longestBlockIn(panel, () => action().then(() => untilCut(panel)));
}

/** The frames a second in which a layer is somewhere new, while `move` goes round in circles. */
async function movingFrames(panel: Panel, layer: string, move: (turn: number) => unknown) {
  const moves = await panel.frame.locator(layer).evaluateHandle((node) => {
    const moves = { count: 0 };
    new MutationObserver(() => moves.count++).observe(node, { attributeFilter: ['style'] });
    return moves;
  });
  let turn = 0;
  const mover = setInterval(() => void move((turn += 0.05)), 8);
  await rateOf(panel);
  const moved = await moves.evaluate(({ count }) => count);
  clearInterval(mover);
  return (1000 * moved) / WATCHED_MS;
}

/** Selects the half of the table that has the hinted piece, and drags that. */
async function dragHalf(page: JigsawPage) {
  const { panel } = page;
  const [[piece], board] = [await page.hint(), await page.board()];
  const middle = middleOf(board);
  const way = piece.x < middle.x ? -1 : 1;
  const edge = middle.x + way * (board.width / 2 - 2);
  // The lid's corner has no pieces, so the right half takes a little of the left.
  await page.drag(
    { x: edge, y: board.y + board.height - 2 },
    { x: middle.x - way * 30, y: board.y + 2 },
  );
  const selected = Number(/\d+/.exec(await panel.frame.getByText('Selected:').textContent())[0]);
  if (selected < 0.4 * Number((await panel.read()).groups))
    throw new Error(`Only ${selected} are selected.`);
  const [from, { x, y }] = await page.inWindow((await page.shownHint())[0], middle);
  const { mouse } = panel.frame.page();
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(x, y);
  await untilCut(panel);
  const rate = await movingFrames(panel, '.lifted', (turn) =>
    mouse.move(x + 60 * Math.sin(turn), y + 60 * Math.cos(turn)),
  );
  await mouse.move(from.x + 3, from.y);
  await mouse.up();
  return rate;
}

async function zoomIn(page: JigsawPage, notches: number) {
  const board = await page.board();
  const at = { x: board.x + board.width / 4, y: board.y + board.height / 2 };
  for (let notch = 0; notch < notches; notch++) await page.touchpad(at, { pinch: -100 });
}

/** Round a circle of 200 pixels' radius, at about 1,200 pixels a second. */
function pan({ panel }: JigsawPage) {
  const { mouse } = panel.frame.page();
  return movingFrames(panel, '.tiles', (turn) =>
    mouse.wheel(10 * Math.cos(turn), 10 * Math.sin(turn)),
  );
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

async function savedKilobytes({ editor }: Stage): Promise<number> {
  const shelf = await editor.shelf();
  const files = readdirSync(shelf).map((name) => statSync(join(shelf, name)));
  return files.sort((a, b) => b.mtimeMs - a.mtimeMs)[0].size / 1024;
}

async function heldMegabytes(stage: Stage): Promise<number> {
  const session = await stage.editor.context.newCDPSession(stage.editor.page);
  await session.send('HeapProfiler.collectGarbage');
  await sleep(1000);
  return residentMegabytes(stage);
}

/** In a fresh browser, so that the memory of the last game is gone. */
async function play(stage: Stage, pieces: string) {
  const { editor } = stage;
  await stage.clear();
  await stage.restart();
  await sleep(3000);
  const idle = await rateOf(await stage.openEmptyPanel());
  const emptyMegabytes = await heldMegabytes(stage);
  await stage.clear();
  await editor.chooseInExplorer(PHOTO, 'Play Jigsaw');
  const page = new JigsawPage(await editor.panel('jigsaw'));
  const { panel } = page;
  await panel.startAfresh();
  await panel.choose('Pieces', '12');
  await sleep(1000);
  const cutting = await longestBlock(panel, () => panel.choose('Pieces', pieces));
  const dragging = await dragHalf(page);
  const panning = await pan(page);
  await panel.press('f');
  const zooming = await longestBlock(panel, () => zoomIn(page, 9));
  const panningClose = await pan(page);
  await untilCut(panel);
  const atRest = await countDrawingAtRest(panel);
  const megabytes = (await heldMegabytes(stage)) - emptyMegabytes;
  await editor.putAway(panel);
  await sleep(1000);
  const save = await savedKilobytes(stage);
  return { idle, cutting, dragging, panning, zooming, panningClose, atRest, megabytes, save };
}

/** A jigsaw of 1,000 pieces, and one of 100, cut from a photo of 4,000 pixels. */
export const jigsaw: Section = async (stage, { rounds }) => {
  const photo = join(stage.editor.profile.workspace, PHOTO);
  const source = dataPath('images/exif/Landscape_1.jpg');
  execFileSync(findFfmpeg(), [
    '-v',
    'error',
    '-i',
    source,
    '-vf',
    'scale=4000:-2',
    '-y',
    '-q:v',
    '3',
    photo,
  ]);
  const [large, small] = [[], []];
  for (let round = 0; round < rounds; round++) {
    large.push(await play(stage, '1000'));
    small.push(await play(stage, '100'));
  }
  rmSync(photo);
  const all = (name, games = large) => games.map((game) => game[name]);
  const ofIdle = (figure, name) => ({
    ...compare(figure, [all(name), all('idle')], { unit: 'fps', digits: 1 }),
    target: 'at least 0.95×',
    met: median(all(name)) >= 0.95 * median(all('idle')),
  });
  const against100 = (figure, name, unit) =>
    compare(`${figure}, 1,000 pieces against 100`, [all(name), all(name, small)], {
      unit,
      atMost: 10,
    });
  return [
    ofIdle('Frames that move half of 1,000 pieces', 'dragging'),
    ofIdle('Frames that pan the whole table', 'panning'),
    ofIdle('Frames that pan it, zoomed in 5×', 'panningClose'),
    {
      figure: 'Longest block of the page while 1,000 pieces are cut',
      ours: spread(all('cutting'), 'ms'),
      target: 'at most 100 ms',
      met: Math.max(...all('cutting')) <= 100,
    },
    { figure: 'The same while zooming in', ours: spread(all('zooming'), 'ms') },
    against100('Memory above an empty panel’s', 'megabytes', 'MB'),
    against100('A save', 'save', 'KB'),
    {
      figure: 'Drawing calls at rest, with the clock running',
      ours: `${Math.max(...all('atRest'))}`,
      target: 'none',
      met: Math.max(...all('atRest')) === 0,
    },
  ];
};
