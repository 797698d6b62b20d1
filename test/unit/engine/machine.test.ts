import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GUARD_MS, WAY_BACK_MS } from '../../../webview/engine/machine';
import { isRecord } from '../../../webview/engine/records';
import { ended, result } from '../scores/samples';
import { counter, DEAL, openPage, TURN_BASED } from './counter';
import { replay } from './replay';

const NEW_GAME = { type: 'deal', like: 'last' };
const workOnShelf = ({ host }) => host.shelf.shelved().map(({ work }) => work);

async function halfDone(changes = TURN_BASED) {
  const page = await openPage(changes);
  for (let move = 0; move < 3; move++) await page.press('up');
  return page;
}

describe('a real-time run', () => {
  it('enters the ledger at a pause and at its end, and at no point between', async () => {
    const { press, command, wait, host } = await openPage();
    for (const direction of ['left', 'up', 'up']) await press(direction);
    assert.equal(host.profile.memory.writes, 0);
    await command('p');
    assert.deepEqual([host.listed(), host.played('racer')], [[2], 1]);
    await command('p');
    await wait(2000);
    for (const direction of ['up', 'down', 'up']) await press(direction);
    assert.deepEqual([host.listed(), host.played('racer')], [[3], 1]);
  });

  it('only pauses on R and Q, however often they slip, and they act on the pause card', async () => {
    for (const letter of 'rq') {
      const page = await halfDone({});
      for (const slip of `${letter}rqp`) await page.type(slip);
      assert.deepEqual([page.run().phase, page.run().state.score], ['paused', 3]);
      await page.command(letter);
      assert.deepEqual(
        [page.run().phase, page.isClosed(), page.host.listed()],
        letter === 'r' ? ['ready', false, [3]] : ['over', true, [3]],
      );
    }
  });

  it('is not touched by what is typed for work while the keyboard is on its way there', async () => {
    const page = await halfDone({});
    await page.send({ type: 'putAway' });
    const { id } = page.run();
    await page.command('rp');
    assert.deepEqual([page.run().id, page.run().phase], [id, 'paused']);
  });

  it('shows news that came as it opened, and none again that has been read', async () => {
    const page = await halfDone({});
    await page.endWait(1);
    page.session.open({ deal: { mode: page.run().deal.mode, seed: 9 } });
    await page.wait(100);
    assert.equal(page.now().overlay?.is, 'news');
    await page.command('p');
    await page.endWait(1);
    assert.equal(page.now().overlay, undefined);
    assert.ok(page.seen.sent.some(({ type, upToId }) => type === 'newsRead' && upToId === 1));
  });

  it('is kept by Esc, also in the first moment of the news', async () => {
    const page = await halfDone({});
    await page.endWait();
    await page.act({ type: 'cancel' });
    const { run } = await openPage({}, page.host, 'command');
    assert.deepEqual([page.isClosed(), run().phase, run().state.score], [true, 'paused', 3]);
  });

  it('has an end card that a late key does not skip, though Down is R on Colemak', async () => {
    const page = await openPage();
    await page.press('down', 'r');
    await page.wait(GUARD_MS - 10);
    await page.press('down', 'r');
    for (const type of ['confirm', 'quit', 'restart']) await page.act({ type });
    await page.choose(NEW_GAME, true);
    assert.deepEqual([page.run().phase, page.isClosed()], ['over', false]);
    await page.wait(10);
    await page.press('down', 'r');
    assert.equal(page.run().phase, 'ready');
  });

  it('takes a steering key for its letter only while there is something to steer', async () => {
    const { press, command, wait, run } = await openPage();
    await press('up', 'r');
    assert.deepEqual([run().phase, run().state.score], ['playing', 1]);
    await command('p');
    await wait(GUARD_MS);
    await press('up', 'r');
    assert.equal(run().phase, 'ready');
  });

  it('is a record only by beating the best of its own input', async () => {
    for (const [input, score, record] of [
      ['keys', 1, false],
      ['keys', 2, false],
      ['hand', 9, true],
    ]) {
      const { now, press, host } = await openPage();
      host.store.enter([ended(result(2, 1)), ended(result(1, score + 1, { input }))]);
      for (const direction of ['up', 'up', 'down']) await press(direction);
      assert.equal(isRecord(now().result, now().standings), record);
    }
  });

  it('comes back paused, under the same id, with a log that goes on', async () => {
    const before = await openPage();
    await before.press('up');
    await before.wait(300);
    await before.press('up');
    const { run, command, wait, press, host } = await openPage({}, before.host, 'restored');
    assert.deepEqual(
      [run().phase, run().state, run().id],
      ['paused', before.run().state, before.run().id],
    );
    await command('p');
    await wait(2000);
    await press('up');
    const { log } = host.latest('racer');
    assert.deepEqual(replay(counter.rules, log), { score: 3, ms: 500, lost: false });
  });

  it('is saved twice a second while nothing else happens, each event once', async () => {
    const { press, wait, seen } = await openPage();
    await press('left');
    seen.sent.length = 0;
    await wait(1010);
    assert.deepEqual(
      seen.sent.map(({ input }) => input.run.log.events.length),
      [0, 0],
    );
  });

  it('stays finished when its end card comes back, and does not count again', async () => {
    const before = await openPage();
    before.host.store.enter([ended(result(1, 1))]);
    for (const direction of ['up', 'up', 'down']) await before.press(direction);
    const { run, now, host } = await openPage({}, await before.host.nextWindow(), 'restored');
    assert.deepEqual(
      [run().phase, isRecord(now().result, now().standings), host.played('racer')],
      ['over', true, 2],
    );
  });

  it('stays on the shelf beside a try of the challenge', async () => {
    const page = await halfDone({});
    const { id } = page.run();
    page.session.play('challenge');
    await page.wait(GUARD_MS);
    await page.press('up');
    assert.deepEqual([page.run().deal.mode, workOnShelf(page)], ['challenge', [2, 4]]);
    page.session.play('standard');
    await page.wait(10);
    assert.deepEqual([page.run().id, page.run().state.score], [id, 3]);
  });
});

describe('a half-done turn-based game', () => {
  const slips = {
    'a double click on New game': (page) => page.choose(NEW_GAME).then(() => page.choose(NEW_GAME)),
    'typing "error"': async (page) => {
      for (const letter of 'error') await page.type(letter);
    },
    'two Backspaces': (page) => page.act({ type: 'quit' }).then(() => page.act({ type: 'quit' })),
    'a double click in the gallery': async (page) => {
      await page.choose({ type: 'gallery' });
      await page.wait(GUARD_MS);
      for (const scene of [1, 2]) await page.choose({ type: 'chooseImage', subject: { scene } });
    },
  };
  for (const [slip, make] of Object.entries(slips)) {
    it(`is on the shelf after ${slip}, and one key away`, async () => {
      const page = await halfDone();
      const { id } = page.run();
      await make(page);
      assert.deepEqual(workOnShelf(page), [3]);
      await page.command('b');
      assert.deepEqual([page.run().id, page.run().state.score], [id, 3]);
    });
  }

  it('is offered back for a few seconds, and after that by its game’s command', async () => {
    const page = await halfDone();
    await page.type('r');
    await page.wait(WAY_BACK_MS);
    await page.type('b');
    assert.deepEqual([page.now().wayBackMs, page.run().state.score], [0, 0]);
    page.close();
    assert.equal((await openPage(TURN_BASED, page.host, 'command')).run().state.score, 3);
  });

  it('hears no key and no gamepad behind the gallery, which only Esc closes', async () => {
    const page = await halfDone();
    await page.choose({ type: 'gallery' });
    await page.wait(GUARD_MS);
    const before = page.run();
    for (const type of ['quit', 'quit', 'restart', 'pause', 'confirm']) await page.act({ type });
    await page.press('up');
    await page.command('rqp');
    assert.deepEqual(
      [page.run().id, page.run().state, page.now().overlay, page.isClosed()],
      [before.id, before.state, { is: 'gallery' }, false],
    );
    await page.act({ type: 'cancel' });
    assert.deepEqual([page.now().overlay, page.isClosed()], [undefined, false]);
  });

  it('stays paused while the next deal is under way, and in view when that fails', async () => {
    let fail;
    const deal = ({ seed }) =>
      seed === DEAL.seed ? counter.deal() : new Promise((_, reject) => (fail = reject));
    const page = await halfDone({ ...TURN_BASED, deal });
    await page.command('rp');
    assert.deepEqual([page.now().activity, page.run().phase], ['dealing', 'paused']);
    fail(new Error('No image.'));
    await page.wait(10);
    assert.deepEqual([page.now().failure.message, workOnShelf(page)], ['No image.', [3]]);
    await page.wait(GUARD_MS);
    await page.choose({ type: 'dismiss' }, true);
    assert.deepEqual([page.now().activity, page.run().state.score], ['paused', 3]);
  });

  it('ignores Enter for half a second after a level has ended', async () => {
    const timeUp = { phase: 'over', next: { intent: 'up' } };
    const interlude = ({ ms, score }) => (ms >= 1000 && score === 0 ? timeUp : undefined);
    const { act, wait, run } = await openPage({ ...TURN_BASED, interlude });
    for (const [ms, score] of [
      [1400, 0],
      [100, 1],
    ]) {
      await wait(ms);
      await act({ type: 'confirm' });
      assert.equal(run().state.score, score);
    }
  });
});
