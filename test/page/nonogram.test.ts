import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import { dayOf } from '../../src/common/calendar';
import { parseResultLine } from '../../src/common/resultLine';
import { iconKey, iconPicture } from '../../webview/games/nonogram/icons/icons';
import { NonogramPage } from '../players/nonogramPage';
import { dataPath, skipWithoutData } from '../support/data';
import { connectGamepad } from '../support/gamepad';
import { useGamePages } from '../support/gamePage';
import { touchOn } from '../support/touch';
import { until } from '../support/until';
import { LOGOS } from '../unit/images/logos';
import { png, rawPng } from '../unit/images/samples';
import { faultOf, whatHolds } from '../unit/nonogram/reference';

describe('the nonogram’s page', () => {
  const desk = useGamePages();
  const named = (name) => ({ uri: name, name });
  const bytesOf = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));

  async function open(deal = {}) {
    const panel = await desk.open('nonogram', deal === 'command' ? deal : { mode: '10', ...deal });
    await panel.waitFor({ phase: 'playing' });
    await panel.settle();
    return new NonogramPage(panel);
  }

  async function copied({ panel }) {
    await panel.click('Copy result');
    return (await until(() => desk.sent.findLast(({ type }) => type === 'copy'))).text;
  }

  it('is solved by dragging, ends in colour, and is passed on by a code', async () => {
    const game = await open({ seed: 400 });
    const { panel } = game;
    const { rows } = await panel.read();
    await panel.pass(2000);
    await game.solve();
    await panel.frame.locator('.coloured .image canvas').waitFor();
    await desk.sidebarShows(/^10×10, Mouse, Best 0:02\.0, [A-Z]/);
    const { deal } = parseResultLine(await copied(game));
    assert.equal((await (await open(deal)).panel.read()).rows, rows);
  });

  it('shows a drag’s cells and its length, and the row and column in focus', async () => {
    const game = await open();
    const { frame } = game.panel;
    const { mouse } = frame.page();
    await mouse.move(...(await game.middleOf(2, 3)));
    await mouse.down();
    await mouse.move(...(await game.middleOf(6, 4)));
    assert.equal((await game.marks())[3], '..#####...');
    assert.equal(await frame.locator('.count').innerText(), '5');
    const [row, column] = await Promise.all(
      [0, 1].map((at) => frame.locator('.band').nth(at).boundingBox()),
    );
    const cell = await game.cell(6, 3).boundingBox();
    assert.ok(Math.abs(row.y - cell.y) < 1 && Math.abs(column.x - cell.x) < 1);
    await mouse.up();
    await game.drag([0, 3], [9, 3], 'right');
    assert.equal((await game.marks())[3], 'xx#####xxx');
    await game.panel.press('u', 'u', 'y');
    assert.equal((await game.marks())[3], '..#####...');
  });

  it('is solved by ear: by the keys, and what is read out', async () => {
    const { panel } = await open();
    const heard = async (key) => {
      await panel.press(key);
      await panel.nextFrame();
      const words = await panel.frame.locator('.board > [aria-live]').innerText();
      const [, clue, cells] = /: (.*)\. Its cells: (.*)\./.exec(words);
      const marks = [...cells.matchAll(/(\d+) (\w+)/g)].map(([, count, kind]) =>
        ({ filled: '#', empty: 'x', open: '.' })[kind].repeat(count),
      );
      return [clue.split(', ').map(Number).filter(Boolean), marks.join('')];
    };
    await panel.frame.getByRole('status').getByText('A hidden picture').waitFor();
    const cursor = [0, 0];
    async function goTo(axis, to) {
      const keys = [
        ['ArrowLeft', 'ArrowRight'],
        ['ArrowUp', 'ArrowDown'],
      ][axis];
      await panel.press(
        ...Array(Math.abs(to - cursor[axis])).fill(keys[Number(to > cursor[axis])]),
      );
      cursor[axis] = to;
    }
    for (let line = 0; (await panel.read()).phase === 'playing'; line++) {
      const along = Math.floor(line / 10) % 2;
      await goTo(1 - along, line % 10);
      const [clue, known] = await heard(['e', 'n'][along]);
      for (const [at, mark] of [...whatHolds(clue, known)].entries()) {
        if (mark === known[at] || (await panel.read()).phase !== 'playing') continue;
        await goTo(along, at);
        await panel.press(mark === '#' ? 'Space' : 'x');
        await panel.nextFrame();
      }
    }
    await desk.sidebarShows(/^10×10, Keys, Best/);
  });

  it('keeps the focus on the cursor’s cell, and takes a screen reader’s click', async () => {
    const game = await open();
    const { panel } = game;
    const focused = () => panel.frame.evaluate(() => document.activeElement.ariaLabel);
    await panel.press('ArrowDown', 'ArrowRight', 'Space', 'p');
    await panel.command('p');
    await until(focused, (label) => label === 'filled, row 2, column 2');
    await game.cell(4, 0).evaluate((cell) => cell.click());
    await game.cell(7, 0).focus();
    await panel.press('x');
    assert.equal((await game.marks())[0], '....#..x..');
  });

  it('is played by touch, with the pen in the corner, and by a gamepad', async () => {
    const game = await open();
    const { panel } = game;
    const finger = await touchOn(game.cell(0, 9));
    await finger.swipe({ x: 0.5, y: 0.5 }, { x: 3.5, y: 0.5 });
    await (await touchOn(panel.button('Cross out instead of filling'))).tap();
    await finger.tap({ x: 5.5, y: 0.5 });
    assert.equal((await game.marks())[9], '####.x....');

    const pad = await connectGamepad(panel);
    await pad.press('up');
    await pad.hold('a');
    for (let steps = 0; steps < 2; steps++) await pad.press('right');
    await pad.release('a');
    await pad.press('right');
    await pad.press('b');
    assert.equal((await game.marks())[8], '.....###x.');
  });

  it('shows a hint without moving the board, and then sets no record', async () => {
    const game = await open();
    const { panel } = game;
    await game.fillRuns(1);
    const before = await game.cell(9, 9).boundingBox();
    await panel.press('t');
    await panel.frame.locator('.how-to', { hasText: /^(Row|Column) \d/ }).waitFor();
    await panel.settle();
    assert.deepEqual(await game.cell(9, 9).boundingBox(), before);
    await game.solve();
    await desk.sidebarShows(/no record/);
  });

  it('covers the clues in a pause', async () => {
    const { panel } = await open();
    await panel.press('p');
    await panel.waitFor({ phase: 'paused' });
    assert.equal(await panel.frame.locator('[role="rowheader"] span:visible').count(), 0);
  });

  it('keeps a picked logo secret, goes on to the next, and never back to one that is solved', async () => {
    desk.host.files = bytesOf({
      'a.svg': LOGOS.rocket,
      'b.svg': LOGOS.rocketOnTile,
      'c.svg': LOGOS.key,
    });
    const shown = () => desk.host.latest('nonogram');
    let game = await open('command');
    await game.fillRuns(1);
    await until(() => shown().work);
    assert.deepEqual([shown().deal.image.name, shown().imageName], ['a.svg', '']);
    assert.doesNotMatch(await game.panel.frame.locator('main').innerHTML(), /a\.svg/);
    await game.solve();
    assert.doesNotMatch(await copied(game), /code/);

    game = await open('command');
    await until(() => shown().deal.image?.name === 'c.svg');
    await game.panel.choose('Size', '20×20');
    await game.fillRuns(1);
    await game.panel.press('r');
    await until(() => desk.host.shelf.shelved().length === 1 && shown().work === 0);
    const { deal, imageName } = shown();
    assert.deepEqual([deal.mode, deal.image.name, imageName], ['20', 'c.svg', '']);
    await game.panel.press('r');
    await until(() => !shown().deal.image);
  });

  it('picks an icon that has not been solved, and passes that one on', async () => {
    for (const seed of [3, 4]) desk.host.finished.add(iconKey(seed));
    const game = await open({ seed: 3, another: true });
    await game.solve();
    assert.equal(parseResultLine(await copied(game)).deal.seed, 5);
    assert.ok(desk.host.finished.has(iconKey(5)));
  });

  it('has a key act on the cell under the mouse, and keeps a drag that a pause cuts short', async () => {
    const game = await open();
    const { mouse } = game.panel.frame.page();
    await game.drag([0, 0], [0, 0]);
    await mouse.move(...(await game.middleOf(6, 0)));
    await game.panel.press('x', 'ArrowRight', 'Space');
    await mouse.move(...(await game.middleOf(2, 0)));
    await mouse.down();
    await mouse.move(...(await game.middleOf(4, 0)));
    await game.panel.press('p');
    await game.panel.waitFor({ phase: 'paused' });
    await mouse.up();
    assert.equal((await game.marks())[0], '#.###.x#..');
  });

  it('is the day’s icon in the challenge, whatever logos there are', async () => {
    desk.host.files = bytesOf({ 'logo.svg': LOGOS.rocket });
    const game = await open();
    desk.play('challenge');
    await game.panel.waitFor({ mode: 'sprint' });
    await game.solve();
    const { name } = iconPicture(dayOf(new Date()), 15);
    await game.panel.frame.locator('.card').getByText(`“${name}”`).waitFor();
    await game.panel.button('Next part: Snake').waitFor();
    await desk.sidebarShows(/^1000, Gold, 1 try/);
  });

  it('keeps a chosen image at another size, and says so of one flat colour', async () => {
    desk.host.files = {
      ...bytesOf({ 'key.svg': LOGOS.key, 'logo.svg': LOGOS.rocket }),
      'flat.png': png(30, 20, () => 90),
    };
    const { panel } = await open({ image: named('key.svg') });
    await panel.choose('Size', '20×20');
    await panel.waitFor({ mode: '20' });
    await until(() => desk.host.latest('nonogram').deal.mode === '20');
    assert.equal(desk.host.latest('nonogram').imageName, 'key.svg');

    desk.deal({ mode: '15', seed: 1, image: named('flat.png') });
    assert.match(await panel.alert(), /^“flat\.png” is one flat colour, with no shape to find/);
    await panel.click('Pick another image');
    await panel.click('logo.svg');
    await panel.waitFor({ phase: 'playing', mode: '15' });
  });

  it('keeps the thin lines of a large drawing', async () => {
    const isOnLine = (at) => [100, 1500, 2896].some((line) => at === line || at === line + 1);
    const isWithin = (at) => at >= 100 && at <= 2897;
    const paint = (x, y) => ((isOnLine(x) || isOnLine(y)) && isWithin(x) && isWithin(y) ? 0 : 255);
    desk.host.files = { 'window.png': png(3000, 3000, paint) };
    const answer = await (await open({ mode: '15', image: named('window.png') })).answer();
    const columns = answer.map((_, x) => answer.map((row) => row[x]).join(''));
    const mostlyFilled = (lines) =>
      lines.flatMap((line, at) => (line.replaceAll('.', '').length >= 10 ? [at] : []));
    assert.deepEqual(mostlyFilled(answer), [0, 7, 14]);
    assert.deepEqual(mostlyFilled(columns), [0, 7, 14]);
  });

  it('says that a damaged image is damaged, also one that is large', async () => {
    const { panel } = await open();
    for (const side of [30, 3000]) {
      desk.host.files = { [`${side}.png`]: rawPng(side, side, Buffer.from('not compressed')) };
      desk.deal({ mode: '15', seed: 1, image: named(`${side}.png`) });
      await until(async () => (await panel.alert()).startsWith(`“${side}.png” is damaged`));
    }
  });

  it('makes a fair deal of every readable image in the outside data, or says that it has no shape', async function () {
    skipWithoutData(this);
    const paths = ['images', 'awkward', 'hands/photos'].flatMap((folder) =>
      readdirSync(dataPath(folder), { recursive: true })
        .filter((path) => path.includes('.'))
        .map((path) => `${folder}/${path}`),
    );
    desk.host.files = Object.fromEntries(paths.map((path) => [path, readFileSync(dataPath(path))]));
    const { panel } = await open();
    const refused = {};
    for (const [seed, path] of paths.entries()) {
      const image = { uri: path, name: path.split('/').at(-1) };
      desk.deal({ mode: ['10', '15', '20'][seed % 3], seed, image });
      const outcome = await until(async () => {
        const alert = await panel.frame.locator('.card [role="alert"]').allInnerTexts();
        return (
          alert.find((text) => text.includes(image.name)) ??
          desk.host.latest('nonogram').imageName === image.name
        );
      });
      if (outcome !== true)
        refused[image.name] = /no shape|only links/.exec(outcome)?.[0] ?? 'unreadable';
      else assert.equal(faultOf(desk.host.latest('nonogram').state.picture.clues), undefined, path);
    }
    assert.deepEqual(refused, {
      ...{ 'animated.avif': 'no shape', 'delay.png': 'no shape', 's01n3p01.png': 'no shape' },
      ...{ 'sprite_sheet.svg': 'no shape', 'linked_picture.svg': 'only links' },
      ...{ 'costly_filter.svg': 'unreadable', 'cut_then_closed.jpg': 'unreadable' },
      'xcode.png': 'unreadable',
    });
  });
});
