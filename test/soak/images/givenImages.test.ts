import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, it } from 'mocha';
import { middleOf } from '../../../webview/base/area';
import { plus } from '../../../webview/base/geometry';
import { JigsawPage } from '../../players/jigsawPage';
import { PuzzlePage } from '../../players/puzzlePage';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { story } from '../../support/story';
import { until } from '../../support/until';
import { BAD_FILES, png, scenery } from '../../unit/images/samples';

const photo = (variant) => png(400, 300, scenery(variant));
const playing = async (editor, game, name) => {
  const panel = await editor.panel(game);
  await panel.frame.getByText(name).first().waitFor({ state: 'attached' });
  return panel;
};

describe('a pasted photo', () => {
  needsData();
  const editor = useEditor({ viewport: { width: 1440, height: 860 } });
  let jigsaw: JigsawPage;
  const groups = async () => Number((await jigsaw.panel.read()).groups);
  const look = async () => {
    await jigsaw.panel.settle();
    return [await jigsaw.shownHint(), await jigsaw.boxOf('.lid')];
  };
  async function restart() {
    const [before, left] = [await look(), await groups()];
    await jigsaw.panel.press('p');
    await jigsaw.panel.waitFor({ phase: 'paused' });
    await editor.restart();
    jigsaw = new JigsawPage(await editor.goOn('jigsaw'));
    await jigsaw.panel.click('Resume');
    await jigsaw.panel.waitFor({ phase: 'playing', groups: `${left}` });
    assert.deepEqual(await look(), before);
    await jigsaw.panel.press('f');
    await jigsaw.panel.settle();
  }

  story('is solved in 100 pieces over three restarts', (step) => {
    step('comes from the clipboard', async () => {
      const bytes = [...readFileSync(dataPath('images/photos/coffee.png'))];
      await editor.page.evaluate((bytes) => {
        const image = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
        return navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
      }, bytes);
      await (await editor.goOn('jigsaw')).press('Control+v');
      jigsaw = new JigsawPage(await playing(editor, 'jigsaw', 'Pasted image'));
      await jigsaw.panel.choose('Pieces', '100');
      await jigsaw.panel.waitFor({ phase: 'playing', groups: '96' });
    });

    step('keeps its lid where it was put', async () => {
      await jigsaw.followHints(72);
      const [lid, board] = [await jigsaw.boxOf('.lid'), await jigsaw.board()];
      await jigsaw.drag(middleOf(lid), { x: board.x + 30, y: board.y + board.height - 30 });
      await until(async () => (await jigsaw.boxOf('.lid')).x < board.x + 2);
      await jigsaw.hint();
      await restart();
    });

    step('keeps the zoom and the place that a touchpad gave it', async () => {
      await jigsaw.followHints(48);
      const [before, middle] = [await jigsaw.hint(), middleOf(await jigsaw.board())];
      for (let pinch = 0; pinch < 9; pinch++) await jigsaw.touchpad(middle, { pinch: -6 });
      await jigsaw.touchpad(middle, { x: 40, y: -30 });
      assert.notDeepEqual(await jigsaw.shownHint(), before);
      await restart();
    });

    step('keeps the pieces where a band has moved them', async () => {
      await jigsaw.followHints(24);
      await jigsaw.hint();
      // The deal is random, and any smaller band may hold a single piece.
      const { x, y, width, height } = await jigsaw.board();
      await jigsaw.drag({ x: x + 6, y: y + 6 }, { x: x + width - 6, y: y + height - 6 });
      await jigsaw.panel.frame.getByText(/Selected: ([2-9]|\d\d)/).waitFor({ state: 'attached' });
      await jigsaw.panel.settle();
      const [piece] = await jigsaw.shownHint();
      await jigsaw.drag(piece, plus(piece, { x: 20, y: 0 }));
      await jigsaw.panel.waitFor(({ hint }) => !hint);
      await jigsaw.hint();
      await restart();
    });

    step('is finished, and listed', async () => {
      await jigsaw.followHints();
      await jigsaw.panel.waitFor({ phase: 'over' });
      await editor.findInSidebar(/^100 pieces, Mouse.*Pasted image/);
      assert.deepEqual(editor.errors(), []);
    });
  });
});

describe('images from beyond the workspace', () => {
  const inHome = (path) => join(editor.profile.home, path);
  const editor = useEditor({
    files: {
      'near.png': photo(1),
      'phone.HEIC': BAD_FILES['phone.jpg'][0],
      'scan.tif': BAD_FILES['scan.tif'][0],
    },
    settings: { 'arcade.imageFolder': '~/My Pictures' },
    prepare({ home }) {
      const own = {
        '2025/sea.png': photo(2),
        '2026/sea.png': photo(3),
        '.thumbs/sea.png': photo(4),
      };
      for (const [path, bytes] of Object.entries(own)) {
        mkdirSync(dirname(join(home, 'My Pictures', path)), { recursive: true });
        writeFileSync(join(home, 'My Pictures', path), bytes);
      }
    },
  });
  afterEach(() => editor.closeTabs());

  async function drop(panel, data) {
    const session = await editor.context.newCDPSession(editor.page);
    const at = middleOf(await panel.frame.getByRole('application').boundingBox());
    const drag = { ...at, data: { items: [], dragOperationsMask: 1, ...data } };
    const send = (type) => session.send('Input.dispatchDragEvent', { type, ...drag });
    await send('dragEnter');
    await until(() => send('dragOver').then(() => panel.frame.locator('.drop-over').count()));
    await send('drop');
  }

  it('are in the gallery, which marks one that was finished in an earlier window', async () => {
    let panel = await editor.deal('jigsaw', '12', 3);
    await panel.click('Choose an image');
    await panel.click('sea.png 2026/');
    await playing(editor, 'jigsaw', 'sea.png');
    await panel.waitFor({ phase: 'playing' });
    await new JigsawPage(panel).followHints();
    await editor.closeTabs();
    await editor.reload();
    panel = await editor.goOn('jigsaw');
    await panel.click('Choose an image');
    await panel.button('sea.png 2025/').scrollIntoViewIfNeeded();
    await panel.button('sea.png 2026/ Finished').waitFor();
    assert.equal(await panel.frame.getByRole('button', { name: 'Finished' }).count(), 1);
    assert.equal(await panel.frame.getByRole('button', { name: 'sea.png' }).count(), 2);
  });

  it('are picked for a campaign', async () => {
    const puzzle = new PuzzlePage(await editor.play('puzzle'));
    const names = [];
    for (const seconds of [90, 60, 30]) {
      const caption = puzzle.panel.frame.getByText(`, in ${seconds} seconds`).first();
      names.push(/\w+\.png/.exec(await caption.textContent())?.[0]);
      await puzzle.panel.waitFor({ phase: 'playing' });
      await puzzle.solveByClicks();
      if (seconds > 30) await puzzle.panel.click('Next level');
    }
    assert.deepEqual(names.sort(), ['near.png', 'sea.png', 'sea.png']);
  });

  it('are refused with the cause, and the game stays', async () => {
    const panel = await editor.goOn('jigsaw');
    const before = (await panel.read()).groups;
    writeFileSync(inHome('notes.txt'), 'text');
    writeFileSync(inHome('vast.png'), '');
    truncateSync(inHome('vast.png'), 2 ** 30);
    const link = { mimeType: 'text/uri-list', data: 'http://127.0.0.1:9/a.png' };
    for (const [data, message] of [
      [{ files: [inHome('notes.txt')] }, /“notes.txt” is not an image/],
      [{ files: [inHome('vast.png')] }, /“vast.png” is too large: 1,?024 MB/],
      [{ items: [link] }, /Arcade fetches nothing/],
    ]) {
      await drop(panel, data);
      await editor.notification(message).waitFor();
      await editor.run('Notifications: Clear All Notifications');
    }
    assert.equal((await panel.read()).groups, before);
  });

  it('get their explanation from the Explorer’s menu, if their format does not play', async () => {
    for (const [name, format] of Object.entries({
      'phone.HEIC': /HEIC format/,
      'scan.tif': /TIFF format/,
    })) {
      await editor.chooseInExplorer(name, 'Play Jigsaw');
      await editor.notification(format).waitFor();
      await editor.run('Notifications: Clear All Notifications');
    }
  });

  it('are missed with a word in the gallery, where the setting names no folder', async () => {
    for (const [path, message] of Object.entries({
      '~/gone': /no folder that can/,
      art: /not a whole path/,
    })) {
      await editor.configure({ 'arcade.imageFolder': path });
      const panel = await editor.goOn('jigsaw');
      await panel.click('Choose an image');
      await panel.frame.getByText(message).waitFor();
      await editor.closeTabs();
    }
  });

  // The last, since the browser's driver leaves its drag unfinished.
  it('are dropped as a file, or from the Explorer with Shift', async () => {
    let panel = await editor.goOn('jigsaw');
    writeFileSync(inHome('loose.png'), photo(5));
    await drop(panel, { files: [inHome('loose.png')] });
    panel = await playing(editor, 'jigsaw', 'loose.png');
    await editor.run('File: Focus on Files Explorer');
    const { mouse, keyboard } = editor.page;
    const to = middleOf(await panel.frame.getByRole('application').boundingBox());
    await editor.row('near.png').hover();
    await mouse.down();
    await mouse.move(to.x - 60, to.y, { steps: 8 });
    await keyboard.down('Shift');
    await until(async () => {
      await mouse.move(to.x + 9 * Math.random(), to.y, { steps: 2 });
      return panel.frame.locator('.drop-over').count();
    });
    await mouse.up();
    await keyboard.up('Shift');
    await playing(editor, 'jigsaw', 'near.png');
  });
});
