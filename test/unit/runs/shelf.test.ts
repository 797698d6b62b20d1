import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { RETRY_MS } from '../../../src/runs/shelf';
import { MOST_SHELVED } from '../../../src/runs/shelfRules';
import { describeRun } from '../../../src/runs/shelved';
import { nowInSeconds } from '../../../src/scores/storage';
import { useManualTime } from '../../support/manualTime';
import { StandInHost } from '../../support/standInHost';
import { counter, openPage, settle, TURN_BASED } from '../engine/counter';
import { svg } from '../images/samples';
import { finish, result } from '../scores/samples';

function save(host, n, score, { phase = 'paused', images = [], ...rest } = {}) {
  const earned = result(n, score, rest);
  const deal = { mode: earned.mode, seed: 1, day: earned.day };
  const run = { id: earned.id, deal, phase, result: earned, work: score, images, state: score };
  host.shelf.save(earned.game, { ...run, sittings: [['first', score]] });
}
const JIGSAW = { game: 'jigsaw', mode: '24' };
const workOn = (host) => host.shelf.shelved().map(({ work }) => work);

async function moveOn(page, moves) {
  if (page.run().phase === 'paused') await page.command('p');
  for (let move = 0; move < moves; move++) await page.press('up');
  await page.host.shelf.flush();
  return page;
}

describe('the shelf', () => {
  it('is the same in every workspace, and a game’s command goes on with the run of its own', async () => {
    const { host } = await moveOn(await openPage(TURN_BASED), 2);
    const scores = [];
    // Add Folder to Workspace and Save Workspace As both keep the folder.
    for (const folders of [['elsewhere'], ['here', 'added']]) {
      const next = await host.nextWindow(folders);
      assert.deepEqual(workOn(next), [2]);
      scores.push((await openPage(TURN_BASED, next, 'command')).run().state.score);
    }
    assert.deepEqual(scores, [0, 2]);
  });

  it('keeps the latest real-time run of each workspace, and settles the one before', async () => {
    const host = new StandInHost();
    save(host, 1, 1);
    const other = await host.nextWindow(['elsewhere']);
    for (const n of [2, 3]) save(other, n, n);
    const open = other.store.ledger.entries.flatMap(({ open, score }) => (open ? score : []));
    assert.deepEqual([workOn(other), open, other.played('racer')], [[3, 1], [3, 1], 3]);
  });

  it('loses no race to one that is only looked at, and no undo to deals that nobody plays', async () => {
    const host = new StandInHost();
    save(host, 1, 1);
    const other = await host.nextWindow(['elsewhere']);
    for (const n of [2, 1]) save(other, n, n);
    assert.deepEqual(workOn(other), [1, 2]);
    other.shelf.mark(other.shelf.shelved()[0], 'discarded');
    for (let n = 10; n < 50; n++) save(other, n, 0, { phase: 'ready' });
    other.shelf.mark(
      other.shelf.all().find(({ left }) => left),
      undefined,
    );
    assert.deepEqual(workOn(other), [1, 2]);
  });

  it('goes on with an image’s run when that is chosen, though a new deal of it is on the board', async () => {
    const page = await moveOn(
      await openPage(TURN_BASED, undefined, { mode: '24', seed: 1, scene: 4 }),
      2,
    );
    await page.type('r');
    page.session.playOn({ scene: 4 });
    await settle();
    assert.equal(page.run().state.score, 2);
  });

  it('is full at fifty, when the run with the least work gives way and the player is told', () => {
    const host = new StandInHost();
    for (let n = 0; n <= MOST_SHELVED; n++) save(host, n, n === 7 ? 1 : 5, JIGSAW);
    assert.deepEqual(workOn(host), Array(MOST_SHELVED).fill(5));
    assert.deepEqual(
      host.told.crowdedOut.map(({ work }) => work),
      [1],
    );
  });

  it('takes a discarded run from its panel and from other windows, and can put it back', async () => {
    const page = await moveOn(await openPage(TURN_BASED), 2);
    page.host.shelf.mark(page.host.shelf.shelved()[0], 'discarded');
    await page.wait(2000);
    const other = await page.host.nextWindow();
    assert.deepEqual([page.run().state.score, workOn(other)], [0, []]);
    other.shelf.mark(
      other.shelf.all().find(({ left }) => left),
      undefined,
    );
    assert.equal((await openPage(TURN_BASED, other, 'command')).run().state.score, 2);
  });

  it('is listed under Continue, the latest first', () => {
    const host = new StandInHost();
    assert.deepEqual(host.shelf.shelved(), []);
    save(host, 1, 4);
    save(host, 2, 5, { game: 'trail' });
    save(host, 3, 6, { game: 'trail', mode: 'rush', phase: 'over' });
    assert.deepEqual(host.shelf.shelved().map(describeRun), [
      'Snake (Trail), Score 5, Standard',
      'Racer, Score 4, Standard',
    ]);
  });

  it('has a copy of a run’s image until that run is finished, or while it cannot be read', async () => {
    const host = new StandInHost();
    host.files['a.svg'] = svg('', '');
    const images = [await host.identify({ uri: 'a.svg', name: 'a.svg' })];
    const copies = [];
    for (const [score, phase] of [
      [1, 'paused'],
      [2, 'over'],
    ]) {
      save(host, 1, score, { ...JIGSAW, images, phase });
      await host.shelf.flush();
      copies.push(await host.profile.images.names());
    }
    assert.deepEqual(copies, [[images[0].digest], []]);

    await host.profile.shelf.write('later.jsonl', '{"version":4}');
    await host.profile.images.write('its image', '');
    save(host, 2, 1, { ...JIGSAW, images });
    await host.shelf.flush();
    assert.ok((await host.profile.images.names()).includes('its image'));
  });
});

describe('a second window on the same run', () => {
  async function twoWindows() {
    const first = await moveOn(await openPage(TURN_BASED), 1);
    return [first, await openPage(TURN_BASED, await first.host.nextWindow(), 'command')];
  }

  it('overwrites nothing by resuming and leaving, and catches up', async () => {
    const [first, second] = await twoWindows();
    await moveOn(first, 3);
    await moveOn(second, 0);
    await second.wait(5000);
    await second.act({ type: 'cancel' });
    assert.deepEqual(workOn(await second.host.nextWindow()), [4]);
    await second.host.shelf.refresh().then(settle);
    assert.equal(second.run().state.score, 4);
  });

  it('gets a run of its own if both have moved', async () => {
    const [first, second] = await twoWindows();
    await moveOn(first, 3);
    await moveOn(second, 1);
    assert.deepEqual(workOn(await second.host.nextWindow()).sort(), [2, 4]);
  });
});

describe('a saved run', () => {
  const pass = useManualTime(['Timeout']);

  for (const [what, change] of Object.entries({
    'is cut off': (text) => text.slice(0, -9),
    'is from a later release': (text) => text.replace('"version":3', '"version":4'),
    'has a mode of a later release': (text) => text.replace('standard', 'later'),
    'has a state that makes no sense': (text) => text.replace('"lost":false', '"lost":7'),
  })) {
    it(`that ${what} is told of and left as it is, whatever is played next`, async () => {
      const { host } = await moveOn(await openPage(), 1);
      const { shelf: folder } = host.profile;
      const [name] = await folder.names();
      const changed = change(`${await folder.read(name)}`);
      await folder.write(name, changed);
      const page = await openPage({}, await host.nextWindow(), 'command');
      assert.equal(page.run().phase, 'ready');
      await moveOn(page, 2);
      assert.deepEqual(
        [`${await folder.read(name)}`, page.host.told.unreadable[0]],
        [changed, name],
      );
    });
  }

  it('is tried again after a full disk, and its page knows of that meanwhile', async () => {
    const page = await moveOn(await openPage(TURN_BASED), 1);
    const { shelf: folder } = page.host.profile;
    const { write } = folder;
    folder.write = () => Promise.reject(new Error('No space left'));
    await moveOn(page, 1);
    assert.deepEqual([page.now().unsaved, (await folder.names()).length], ['No space left', 1]);
    folder.write = write;
    pass(RETRY_MS);
    await settle();
    assert.equal(page.now().unsaved, undefined);
    assert.deepEqual(workOn(await page.host.nextWindow()), [2]);
  });

  it('is written once for saves that come together', async () => {
    const host = new StandInHost();
    const written = [];
    host.profile.shelf.write = async (name) => written.push(name);
    for (const score of [1, 2, 3]) save(host, 1, score);
    await host.shelf.flush();
    assert.equal(written.length, 1);
  });
});

describe('a run’s result', () => {
  it('reaches the ledger from its record after a crash, even at its first point, and counts once', async () => {
    let { host } = await moveOn(await openPage(counter), 1);
    assert.deepEqual(host.listed(), []);
    for (let reloads = 0; reloads < 2; reloads++) {
      host = await host.nextWindow();
      assert.deepEqual([host.listed(), host.played('racer')], [[1], 1]);
    }
  });

  it('counts once even when it is in no table, and goes on after many other games', async () => {
    const first = new StandInHost();
    for (let n = 10; n < 20; n++) finish(first.store, n, n);
    save(first, 1, 1);
    for (let n = 20; n < 60; n++) save(first, n, n, { game: 'trail', phase: 'over' });
    const host = await first.nextWindow();
    save(host, 1, 2, { phase: 'over' });
    assert.deepEqual([host.played('racer'), host.played('trail')], [11, 40]);
  });

  it('stays out of the ledger after a reset until it is played on, and then is one try', async () => {
    for (const resetAt of [nowInSeconds(), Date.UTC(2099, 0, 1) / 1000]) {
      const part = { mode: 'challenge', day: 20_000, medal: 0 };
      const first = new StandInHost();
      save(first, 1, 2, part);
      const before = first.store.ledger;
      first.store.reset(resetAt);
      const host = await first.nextWindow();
      save(host, 1, 2, part);
      assert.deepEqual(host.listed(), []);
      save(host, 1, 3, { ...part, phase: 'over' });
      for (const undone of [{}, before]) {
        host.store.import(undone);
        const { tries } = host.store.ledger;
        assert.deepEqual([host.listed(), host.played('racer'), tries.length], [[3], 1, 1]);
      }
    }
  });

  it('pushes no score out of a full hand table when the keys take the run over', () => {
    const host = new StandInHost();
    for (let n = 10; n < 20; n++) finish(host.store, n, n, { input: 'hand' });
    const hand = () => host.store.ledger.entries.filter(({ input }) => input === 'hand');
    const before = hand();
    save(host, 1, 50, { input: 'hand' });
    save(host, 1, 51, { input: 'keys', phase: 'over' });
    assert.deepEqual([hand(), host.played('racer')], [before, 11]);
  });

  it('is no record after a hint, though it was one at a pause', () => {
    const host = new StandInHost();
    for (const unranked of [false, true])
      save(host, 2, 70, { game: 'puzzle', mode: 'campaign', unranked });
    assert.deepEqual(host.standings('puzzle').bests, []);
  });
});
