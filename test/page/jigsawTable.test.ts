import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { middleOf, overlap } from '../../webview/base/area';
import { distance, minus, plus } from '../../webview/base/geometry';
import { JigsawPage } from '../players/jigsawPage';
import { useGamePages } from '../support/gamePage';
import { fingersOn } from '../support/touch';
import { until } from '../support/until';
import { png, scenery } from '../unit/images/samples';

const MIDDLE = { x: 400, y: 300 };

describe('a jigsaw’s table', () => {
  const desk = useGamePages();
  async function open(mode = '48', image = png(400, 300, scenery())) {
    desk.host.files = { 'cat.png': image };
    const panel = await desk.open('jigsaw', { mode, image: { uri: 'cat.png', name: 'cat.png' } });
    const jigsaw = new JigsawPage(panel);
    return { panel, jigsaw, page: panel.frame.page(), lid: () => jigsaw.boxOf('.lid') };
  }
  const isNear = (a, b) => distance(a, b) <= 1.5;
  const saved = () => desk.host.latest('jigsaw').state;

  it('zooms by a pinch, a notch with Ctrl, keys and two fingers, and fits again', async () => {
    const { panel, jigsaw, page } = await open();
    const fitted = await jigsaw.hint();
    const zoomsBy = async (factor) => {
      await panel.settle();
      const found = distance(...(await jigsaw.shownHint())) / distance(...fitted);
      assert.ok(Math.abs(found / factor - 1) < 0.02, `${found} for ${factor}`);
      await panel.press('f');
      await until(async () => isNear((await jigsaw.shownHint())[0], fitted[0]));
    };
    for (let step = 0; step < 7; step++) await jigsaw.touchpad(MIDDLE, { pinch: -10 });
    await zoomsBy(2);
    for (const notch of [53, 100, 120]) {
      await jigsaw.touchpad(fitted[1], { pinch: -notch });
      assert.ok(isNear((await jigsaw.shownHint())[1], fitted[1]));
      await zoomsBy(1.2);
    }
    await panel.press('=');
    await zoomsBy(1.4);
    const touch = await fingersOn(page);
    await touch('touchStart', { x: 380, y: 300 }, { x: 420, y: 300 });
    await touch('touchMove', { x: 340, y: 300 }, { x: 460, y: 300 });
    await touch('touchEnd');
    await zoomsBy(3);
  });

  it('pans by two fingers, by the wheel with Shift and by the other mouse buttons', async () => {
    const { panel, jigsaw, page } = await open();
    let [at] = await jigsaw.hint();
    const pansBy = async (x, y) => {
      at = plus(at, { x, y });
      await until(async () => isNear((await jigsaw.shownHint())[0], at));
    };
    await jigsaw.touchpad(MIDDLE, { x: 30, y: -20 });
    await pansBy(-30, 20);
    await page.keyboard.down('Shift');
    await jigsaw.touchpad(MIDDLE, { y: -40 });
    await page.keyboard.up('Shift');
    await pansBy(40, 0);
    for (const button of ['right', 'middle']) {
      await page.mouse.move(400, 300);
      await page.mouse.down({ button });
      await page.mouse.move(410, 280);
      await page.mouse.up({ button });
      await pansBy(10, -20);
    }
    await panel.waitFor({ groups: '48' });
  });

  it('pans under a piece that is held at an edge, but not under one that rests elsewhere', async () => {
    const { panel, jigsaw, page } = await open();
    const [from, home] = await jigsaw.hint();
    const homeAfterHolding = async (x) => {
      await page.mouse.move(x, 300, { steps: 2 });
      for (let frame = 0; frame < 10; frame++) await panel.pass(50);
      return (await jigsaw.shownHint())[1];
    };
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    assert.deepEqual(await homeAfterHolding(400), home);
    const panned = await homeAfterHolding(799);
    assert.ok(panned.x < home.x - 100 && panned.y === home.y, JSON.stringify([panned, home]));
    await page.mouse.move(panned.x, panned.y);
    await page.mouse.up();
    await until(() => saved().groups.some(({ offset }) => offset.x === 0 && offset.y === 0));
  });

  it('moves the pieces in a band together', async () => {
    const { jigsaw } = await open();
    const [piece] = await jigsaw.hint();
    await jigsaw.drag(MIDDLE, plus(piece, minus(piece, MIDDLE)));
    const { selected, groups } = await until(saved, (state) => state.selected.length > 2);
    await jigsaw.drag(piece, plus(piece, { x: 9, y: 9 }));
    const after = await until(saved, ({ moves }) => moves === 1);
    const shifts = groups.map(({ pieces: [one], offset }) => {
      const shift = minus(after.groups.find(({ pieces }) => pieces[0] === one).offset, offset);
      return `${selected.includes(one)} ${shift.x > 0} ${shift.x} ${shift.y}`;
    });
    assert.equal(new Set(shifts).size, 2);
    assert.ok(shifts.includes('false false 0 0') && shifts.some((one) => /^true true/.test(one)));
  });

  it('has a lid that is moved, sized and hidden by the pointer and by keys, and moves no piece', async () => {
    const { panel, jigsaw, lid } = await open();
    const first = await lid();
    await jigsaw.drag(middleOf(first), plus(middleOf(first), { x: -150, y: 40 }));
    const moved = await until(lid, (now) => isNear(now, plus(first, { x: -150, y: 40 })));
    const handle = middleOf(await jigsaw.boxOf('.lid .handle'));
    await jigsaw.drag(handle, plus(handle, { x: -80, y: 60 }));
    const sized = await until(lid, ({ width }) => Math.abs(width - moved.width - 80) < 2);
    assert.ok(isNear({ x: sized.right, y: sized.top }, { x: moved.right, y: moved.top }));
    await panel.press('z', 'c');
    const board = await jigsaw.board();
    await until(lid, ({ width, bottom }) => width > sized.width && bottom > board.bottom - 2);
    await panel.press('v');
    await panel.frame.locator('.lid').waitFor({ state: 'hidden' });
    await panel.click('Show the lid');
    await panel.frame.locator('.lid').waitFor();
    assert.equal(saved().moves, 0);
  });

  it('lets a hinted piece be taken from under the lid', async () => {
    const { panel, jigsaw, lid } = await open('12');
    const [piece] = await jigsaw.hint();
    await jigsaw.drag(piece, middleOf(await lid()));
    await panel.waitFor(({ hint }) => !hint);
    const [covered] = await jigsaw.hint();
    assert.ok(overlap(await lid(), { ...covered, width: 1, height: 1 }));
    await jigsaw.followHints(11);
  });

  it('comes back with its zoom, its place and its lid, from the shelf and by Go back', async () => {
    const first = await open();
    await first.jigsaw.followHints(47);
    await first.jigsaw.hint();
    await first.panel.press('+', '+', 'z', 'c');
    await first.jigsaw.touchpad(MIDDLE, { x: 70, y: 25 });
    const look = async (jigsaw) => {
      await jigsaw.panel.settle();
      return [await jigsaw.shownHint(), await jigsaw.boxOf('.lid')];
    };
    const before = await look(first.jigsaw);
    await first.panel.press('Escape');
    await until(() => desk.host.latest('jigsaw').phase === 'paused');
    const panel = await desk.open('jigsaw', 'command');
    assert.deepEqual(await look(new JigsawPage(panel)), before);
    await panel.command('r');
    await panel.waitFor({ groups: '48' });
    await panel.click('Go back');
    await panel.waitFor({ groups: '47' });
    assert.deepEqual(await look(new JigsawPage(panel)), before);
  });

  it('shows all of the finished picture on the board that the end card leaves', async () => {
    const { panel, jigsaw } = await open('12');
    await jigsaw.followHints();
    await panel.settle();
    const [board, corner] = [await jigsaw.board(), await jigsaw.boxOf('.tiles')];
    const middle = middleOf(board);
    assert.ok(corner.x > board.x && corner.y > board.y);
    assert.ok(Math.abs((middle.x - corner.x) / (middle.y - corner.y) - 4 / 3) < 0.02);
  });

  it('shows the single pixels of a large image when it is zoomed in', async () => {
    const stripes = png(2880, 720, (x, y) => (y < 40 ? scenery()(x >> 2, y) : 255 * (x % 2)));
    const { panel, jigsaw } = await open('48', stripes);
    const [piece] = await jigsaw.hint();
    for (let notch = 0; notch < 14; notch++) await jigsaw.touchpad(piece, { pinch: -100 });
    // Scaled down to the usual size, the stripes are an even grey.
    const sharpSteps = () =>
      panel.frame.locator('.tiles canvas').evaluateAll((tiles) =>
        tiles.flatMap((tile) => {
          const { data } = tile.getContext('2d').getImageData(0, 128, tile.width, 1);
          return data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 4]) > 90).length;
        }),
      );
    await until(sharpSteps, (counts) => Math.max(...counts) > 50);
  });
});
