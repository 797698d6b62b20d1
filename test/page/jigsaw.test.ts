import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { distance } from '../../webview/base/geometry';
import { JigsawPage } from '../players/jigsawPage';
import { PuzzlePage } from '../players/puzzlePage';
import { useGamePages } from '../support/gamePage';
import { connectGamepad } from '../support/gamepad';
import { fingersOn } from '../support/touch';
import { until } from '../support/until';
import { png, scenery } from '../unit/images/samples';

const FILE = { uri: 'cat.png', name: 'cat.png' };

describe('a jigsaw’s page', () => {
  const desk = useGamePages();
  async function open(mode = '12') {
    desk.host.files = { 'cat.png': png(400, 300, scenery()) };
    const panel = await desk.open('jigsaw', { mode, image: FILE });
    return { panel, jigsaw: new JigsawPage(panel), page: panel.frame.page() };
  }

  it('is solved by touch, and a hinted time is no record', async () => {
    const { panel, jigsaw, page } = await open();
    const touch = await fingersOn(page);
    await jigsaw.followHints(1, async (from, to) => {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    });
    await panel.waitFor({ phase: 'over' });
    await desk.sidebarShows(/no record, cat\.png/);
  });

  it('is solved with a gamepad, by what a screen reader says, for a record', async () => {
    const { panel, jigsaw } = await open();
    const pad = await connectGamepad(panel);
    await panel.pass(1000);
    await jigsaw.solveByEar(4, 3, (key) =>
      pad.press(key === 'Enter' ? 'a' : key.slice(5).toLowerCase()),
    );
    await desk.sidebarShows(/^12 pieces, Keys, Best \d+:\d\d\.\d, cat\.png/);
  });

  it('keeps a piece in view that is dragged out of the panel, and undoes that', async () => {
    const { panel, jigsaw } = await open();
    const [from] = await jigsaw.hint();
    await jigsaw.drag(from, { x: 799, y: 639 });
    await panel.waitFor(({ hint }) => !hint);
    const board = await jigsaw.board();
    const [to] = await jigsaw.hint();
    assert.ok(to.x > 600 && to.x < board.x + board.width && to.y < board.y + board.height);
    await panel.press('u');
    await panel.waitFor(({ hint }) => !hint);
    assert.ok(distance((await jigsaw.hint())[0], from) < 90);
  });

  it('is listed under the input that made most of its moves', async () => {
    const { panel, jigsaw } = await open();
    await panel.press('ArrowRight', 'Enter', 'ArrowRight', 'Enter');
    await jigsaw.followHints(6);
    await panel.press('ArrowLeft', 'u', 'y', 'g');
    await jigsaw.followHints();
    await desk.sidebarShows(/^12 pieces, Mouse/);
  });

  it('gives the room of its size and its instructions to the table, where no piece moves', async () => {
    const { panel, jigsaw } = await open();
    await panel.resize({ width: 480, height: 500 });
    const extras = [panel.button(/^Options/), panel.frame.locator('.how-to')];
    for (const extra of extras) await extra.waitFor();
    const [before, [from, home]] = [await jigsaw.board(), await jigsaw.hint()];
    await jigsaw.drag(from, { x: from.x + 5, y: from.y });
    for (const extra of extras) await extra.waitFor({ state: 'hidden' });
    await panel.press('o');
    await panel.settle();
    await panel.waitFor({ phase: 'playing' });
    assert.ok((await jigsaw.board()).height > before.height);
    assert.deepEqual((await jigsaw.hint())[1], home);
    await jigsaw.followHints();
    await extras[0].waitFor();
  });

  for (const [what, files] of Object.entries({
    'is gone': {},
    'holds another image': { 'cat.png': png(200, 400, scenery(1)) },
  })) {
    it(`goes on with its own image once the file ${what}, and is listed under its name`, async () => {
      const pixelsOf = (panel) =>
        panel.frame.locator('.lid canvas').evaluate((canvas) => canvas.toDataURL());
      const first = await open();
      await first.jigsaw.followHints(9);
      const before = await pixelsOf(first.panel);
      await desk.host.shelf.flush();
      desk.host.files = files;
      const panel = await desk.open('jigsaw', 'command');
      await panel.click('Resume');
      await panel.waitFor({ phase: 'playing', groups: '9' });
      assert.equal(await pixelsOf(panel), before);
      await new JigsawPage(panel).followHints();
      await desk.sidebarShows(/no record, cat\.png/);
    });
  }

  it('is left on the shelf by a double click on New game, and Go back leads to it', async () => {
    const { panel, jigsaw } = await open();
    await jigsaw.followHints(9);
    await panel.button('New game').dblclick();
    await panel.waitFor({ phase: 'playing', groups: '12' });
    await panel.click('Go back');
    await panel.waitFor({ phase: 'paused', groups: '9' });
    assert.equal(await panel.button('Go back').count(), 0);
  });

  it('takes no key and no gamepad behind the gallery, also when its search has lost the focus', async () => {
    const { panel, jigsaw } = await open();
    await jigsaw.followHints(9);
    const pad = await connectGamepad(panel);
    await panel.click('Choose an image');
    await panel.readCard();
    const { id, state } = desk.host.latest('jigsaw');
    for (const key of ['Backspace', 'Backspace', 'r', 'r']) {
      await panel.frame.getByRole('searchbox').blur();
      await panel.press(key);
    }
    for (const name of ['start', 'right', 'a', 'x']) await pad.press(name);
    await panel.frame.getByRole('dialog').waitFor();
    const after = desk.host.latest('jigsaw');
    assert.deepEqual([after.id, after.state, after.phase], [id, state, 'paused']);
  });

  it('says that it is unsaved for as long as the disk is full', async () => {
    const { panel, jigsaw } = await open();
    const { shelf } = desk.host.profile;
    const { write } = shelf;
    shelf.write = () => Promise.reject(new Error('No space left'));
    await jigsaw.followHints(11);
    assert.match(await panel.alert(), /not saved: No space left/);
    shelf.write = write;
    await panel.frame.getByText('not saved').waitFor({ state: 'detached' });
  });

  it('is announced as it starts, and brings a hint back into view', async () => {
    const { panel, jigsaw } = await open();
    await panel.frame.getByRole('status').getByText('“cat.png”, in 12 pieces.').waitFor();
    const isInView = (points) => points.every(({ x, y }) => x > 0 && x < 800 && y > 0 && y < 640);
    await jigsaw.hint();
    await panel.press(...'+++++');
    await until(
      () => jigsaw.shownHint(),
      (points) => !isInView(points),
    );
    await jigsaw.hint();
    await until(() => jigsaw.shownHint(), isInView);
  });
});

describe('choosing an image', () => {
  const desk = useGamePages();
  const photos = (...names) =>
    Object.fromEntries(names.map((name, at) => [name, png(400, 300, scenery(at))]));
  const playsOn = (game, name) =>
    until(() => {
      const { levels, level, ...state } = desk.host.latest(game)?.state ?? {};
      return (levels?.[level] ?? state).name === name;
    });

  for (const [game, mode] of [
    ['jigsaw', '12'],
    ['puzzle', '3.swap'],
  ]) {
    it(`leads from an error through the gallery to a file or a scene: ${game}`, async () => {
      desk.host.files = {
        'blank.png': png(9, 9, () => 0),
        ...photos('<b>rq.png'),
        'bad.png': Buffer.from('x'),
      };
      const panel = await desk.open(game, { mode, image: { uri: 'blank.png', name: 'blank.png' } });
      await panel.click('Pick another image');
      await panel.button('<b>rq.png').locator('canvas').waitFor();
      await panel.button('bad.png').getByText('No preview').waitFor();
      await panel.readCard();
      await panel.press('r', 'q', 'Enter');
      await playsOn(game, '<b>rq.png');

      await panel.passUntil({ phase: 'playing' }, 500);
      await panel.click('Choose an image');
      await panel.click('Coral reef');
      await playsOn(game, 'Coral reef');
      await panel.passUntil({ phase: 'playing' }, 500);
      await panel.choose(...(game === 'jigsaw' ? ['Pieces', '48'] : ['Size', '4×4']));
      await until(() => desk.host.latest(game).deal.mode !== mode);
      await playsOn(game, 'Coral reef');
    });
  }

  it('finds a scene by name, and takes no Enter that is held, composes or has no match', async () => {
    desk.host.files = photos('a.png');
    const panel = await desk.open('jigsaw', { mode: '12', scene: 0 });
    const { keyboard } = panel.frame.page();
    const search = panel.frame.getByRole('searchbox');
    await panel.passUntil({ phase: 'playing' }, 500);
    await panel.button('Choose an image').focus();
    await keyboard.down('Enter');
    await panel.button('a.png').waitFor();
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('Enter');
    await keyboard.up('Enter');

    await panel.readCard();
    await keyboard.type('a.p');
    await search.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await keyboard.type('x');
    await panel.frame.getByText('No file matches.').waitFor();
    await panel.press('Enter', 'Backspace', 'Backspace', 'Backspace', 'Backspace');
    await keyboard.type('CITY');
    await panel.press('Enter');
    await playsOn('jigsaw', 'City at night');
  });

  it('marks what was finished by its content, and tells files of one name apart', async () => {
    const { 'a/cat.png': cat, ...others } = photos('a/cat.png', 'b/cat.png');
    desk.host.files = { 'a/cat.png': cat, 'twin.png': cat, ...others };
    const image = { uri: 'a/cat.png', name: 'cat.png' };
    const panel = await desk.open('jigsaw', { mode: '12', image });
    await new JigsawPage(panel).followHints();
    await panel.click('Choose an image');
    await panel.button('cat.png b/').locator('canvas').waitFor();
    const finished = panel.frame.getByRole('button', { name: 'Finished' });
    assert.deepEqual(await finished.evaluateAll((all) => all.map(({ title }) => title)), [
      'a/cat.png',
      'twin.png',
    ]);
    assert.equal(await panel.frame.getByText('chose a drawn scene').count(), 0);
  });

  for (const [files, why] of [
    [{}, /found no images/],
    [{ 'icon.png': png(32, 32, scenery()) }, /only icons/],
  ]) {
    it(`says why Arcade chose a drawn scene, also at another size: ${why}`, async () => {
      desk.host.files = files;
      const panel = await desk.open('jigsaw', { mode: '12', another: true });
      await panel.choose('Pieces', '24');
      await panel.click('Choose an image');
      await panel.frame.getByText(why).waitFor();
    });
  }

  it('picks one itself, keeps it for another game, and takes another at Next image', async () => {
    desk.host.files = photos('a.png');
    const panel = await desk.open('jigsaw', { mode: '12', another: true });
    await playsOn('jigsaw', 'a.png');
    assert.equal(desk.host.latest('jigsaw').deal.image.uri, 'a.png');
    await new JigsawPage(panel).followHints();
    await panel.click('Next image');
    await until(() => desk.host.latest('jigsaw').deal.scene !== undefined);
  });

  it('does not skip back to an image that was skipped, while there are others', async () => {
    desk.host.files = photos('a.png', 'b.png', 'c.png', 'd.png');
    const panel = await desk.open('puzzle');
    const shown = () => desk.host.latest('puzzle')?.state.levels[0].name;
    const seen = [await until(shown)];
    while (seen.length < 4) {
      await panel.passUntil({ phase: 'playing' }, 500);
      await panel.click('Skip');
      seen.push(await until(shown, (name) => name !== seen.at(-1)));
    }
    assert.equal(new Set(seen).size, 4);
  });

  it('skips a campaign’s image, sets a size from there, and leads to the jigsaw', async () => {
    desk.host.files = photos('a.png', 'b.png', 'c.png', 'd.png');
    const panel = await desk.open('puzzle');
    await panel.passUntil({ phase: 'playing' }, 500);
    await panel.click('Skip');
    await playsOn('puzzle', 'd.png');
    await panel.passUntil({ phase: 'playing', mode: 'campaign' }, 500);
    assert.equal(await new PuzzlePage(panel).stat('Level'), '1/3');
    await panel.choose('Mode', 'Slide');
    await panel.waitFor({ mode: '3.slide' });
    await panel.passUntil({ phase: 'playing' }, 500);
    await playsOn('puzzle', 'd.png');
    await panel.click('Jigsaw');
    const { game, subject } = await until(() => desk.sent.find(({ type }) => type === 'openGame'));
    assert.deepEqual([game, subject.image.name], ['jigsaw', 'd.png']);
  });
});
