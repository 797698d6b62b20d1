import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { openPage } from './counter';

const withHand = { withHand: true };

async function byHand(changes = {}) {
  const game = await openPage(changes);
  await game.wait(1100, withHand);
  assert.deepEqual([game.run().phase, game.run().steering.input], ['playing', 'hand']);
  return game;
}

describe('a run', () => {
  it('stands still until the player acts', async () => {
    const { run, wait, press } = await openPage();
    await wait(5000);
    assert.deepEqual([run().phase, run().state.ms], ['ready', 0]);
    await press('up');
    assert.deepEqual(
      [run().phase, run().state.score, run().steering.input],
      ['playing', 1, 'keys'],
    );
  });

  it('is not started by a hand that is out of reach', async () => {
    const { run } = await openPage();
    for (let frame = 0; frame < 100; frame++) {
      run().hear({ type: 'palm', input: 'hand', at: { x: 0, y: 99 }, fist: false, away: true });
      run().advance(7);
    }
    assert.equal(run().phase, 'ready');
  });

  it('stops its clock in a pause, and counts 3-2-1 before it goes on', async () => {
    const { run, wait, press, obey } = await openPage();
    await press('left');
    await obey('pause');
    await wait(5000);
    await obey('pause');
    for (const count of [3, 2, 1]) {
      assert.deepEqual([run().phase, run().count], ['countdown', count]);
      await wait(600);
    }
    assert.deepEqual([run().phase, run().state.ms], ['playing', 0]);
  });

  it('acts on a key of the countdown when play goes on', async () => {
    const { run, wait, press, obey } = await openPage();
    await press('left');
    await obey('pause');
    await obey('pause');
    await press('up');
    assert.equal(run().state.score, 0);
    await wait(1800);
    assert.equal(run().state.score, 1);
  });

  it('keeps the keys of the countdown in order, once for each direction', async () => {
    const acts = [];
    const { wait, press, obey } = await openPage({
      controls: ({ direction }) => void acts.push(direction),
    });
    for (const command of ['pause', 'pause', 'pause']) await obey(command);
    for (const direction of ['up', 'up', 'left']) await press(direction);
    acts.length = 0;
    await wait(1800);
    assert.deepEqual(acts, ['up', 'left']);
  });

  it('is a key run once Space has started it, whatever the mouse does', async () => {
    const { run, obey, signal } = await openPage({ controls: () => 'left' });
    await obey('pause');
    await signal({ input: 'mouse', type: 'point', at: { x: 0, y: 0 } });
    assert.deepEqual([run().phase, run().steering.input], ['playing', 'keys']);
  });

  it('waits for a mouse that has left, where the game has a place to rejoin', async () => {
    const { run, signal } = await openPage({ rejoinAt: () => ({ x: 0, y: 0, radius: 5 }) });
    await signal({ input: 'mouse', type: 'swipe', direction: 'left' });
    run().loseMouse();
    assert.equal(run().phase, 'rejoining');
  });

  it('does not race to catch up after a stall', async () => {
    const { run, press } = await openPage();
    await press('left');
    run().advance(5000);
    assert.equal(run().state.ms, 100);
  });

  it('starts at once and resumes at once if it is turn-based', async () => {
    const { run, type, signal } = await openPage({ pace: 'turnBased' });
    assert.equal(run().phase, 'playing');
    await type('p');
    assert.equal(run().phase, 'paused');
    await signal({ input: 'keys', type: 'confirm' });
    assert.equal(run().phase, 'playing');
  });

  it('keeps the reason of a pause when the focus then goes', async () => {
    const { run, press } = await openPage();
    await press('left');
    run().pause('work');
    run().pause('focus');
    assert.equal(run().reason, 'work');
  });
});

describe('a run by hand', () => {
  it('is not started by a hand that only passes, and waits longer over a button', async () => {
    const { run, wait } = await openPage();
    await wait(400, withHand);
    await wait(2000);
    run().choosing = true;
    await wait(3000, withHand);
    assert.equal(run().phase, 'ready');
  });

  it('pauses half a second after the hand is lost, and goes on when it is back', async () => {
    const { run, wait } = await byHand();
    await wait(450);
    assert.equal(run().phase, 'playing');
    await wait(60);
    assert.deepEqual([run().phase, run().reason], ['paused', 'hand']);
    await wait(1900, withHand);
    assert.equal(run().phase, 'playing');
  });

  it('ends no other pause by itself', async () => {
    const { run, wait } = await byHand();
    run().pause('work');
    await wait(1000);
    await wait(5000, withHand);
    assert.deepEqual([run().phase, run().reason], ['paused', 'work']);
  });

  it('becomes a key run when a key steers, in play or without the hand', async () => {
    for (const lostMs of [0, 1000]) {
      const { run, wait, press } = await byHand();
      await wait(lostMs);
      await press('left');
      await wait(3000);
      assert.deepEqual([run().phase, run().steering.input], ['playing', 'keys']);
    }
  });

  it('stays a hand run after a click', async () => {
    const { run, signal } = await byHand({ controls: () => 'left' });
    await signal({ input: 'mouse', type: 'grab', at: { x: 0, y: 0 } });
    assert.deepEqual([run().steering.input, run().steering.byHand], ['hand', true]);
  });

  it('is taken over by a key when it comes back with no camera', async () => {
    const { host } = await byHand();
    const { run, press } = await openPage({}, host);
    await press('left');
    assert.deepEqual([run().phase, run().steering.input], ['countdown', 'keys']);
  });

  it('stays paused after a pinch in the countdown', async () => {
    const { run, wait, signal } = await byHand();
    await wait(600);
    await wait(100, withHand);
    await signal({ input: 'hand', type: 'grab', at: { x: 0, y: 0 } });
    await wait(3000, withHand);
    assert.equal(run().phase, 'paused');
  });

  it('goes on with no countdown where the game has a place to rejoin', async () => {
    const { run, wait, signal } = await byHand({ rejoinAt: () => ({ x: 50, y: 50, radius: 5 }) });
    await wait(600);
    await wait(3000, withHand);
    await signal({ input: 'hand', type: 'point', at: { x: 60, y: 50 } });
    assert.equal(run().phase, 'rejoining');
    await signal({ input: 'hand', type: 'point', at: { x: 53, y: 50 } });
    assert.equal(run().phase, 'playing');
  });
});
