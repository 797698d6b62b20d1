import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { openPage, TURN_BASED } from './counter';

const withHand = { withHand: true };

async function byHand(changes = {}) {
  const game = await openPage(changes);
  await game.wait(1100, withHand);
  assert.deepEqual([game.run().phase, game.run().input], ['playing', 'hand']);
  return game;
}

describe('a run', () => {
  it('stands still until the player acts', async () => {
    const { run, wait, press } = await openPage();
    await wait(5000);
    assert.deepEqual([run().phase, run().state.ms], ['ready', 0]);
    await press('up');
    assert.deepEqual([run().phase, run().state.score, run().input], ['playing', 1, 'keys']);
  });

  it('is not started by a hand that is out of reach', async () => {
    const { run, wait } = await openPage();
    await wait(3500, { withHand: true, away: true });
    assert.equal(run().phase, 'ready');
  });

  it('stops its clock in a pause, and counts 3-2-1 before it goes on', async () => {
    const { run, wait, press, command } = await openPage();
    await press('left');
    await command('p');
    await wait(5000);
    await command('p');
    for (const count of [3, 2, 1]) {
      assert.deepEqual([run().phase, run().count], ['countdown', count]);
      await wait(600);
    }
    assert.deepEqual([run().phase, run().state.ms], ['playing', 500]);
  });

  it('acts on a key of the countdown when play goes on', async () => {
    const { run, wait, press, command } = await openPage();
    await press('left');
    await command('p');
    await command('p');
    await press('up');
    assert.equal(run().state.score, 0);
    await wait(1800);
    assert.equal(run().state.score, 1);
  });

  it('keeps the keys of the countdown in order, once for each direction', async () => {
    const acts = [];
    const { wait, press, command } = await openPage({
      controls: ({ direction }) => void acts.push(direction),
    });
    await command('ppp');
    for (const direction of ['up', 'up', 'left']) await press(direction);
    acts.length = 0;
    await wait(1800);
    assert.deepEqual(acts, ['up', 'left']);
  });

  it('is a key run once Space has started it, whatever the mouse does', async () => {
    const { run, command, act } = await openPage({ controls: () => 'left' });
    await command('p');
    await act({ input: 'mouse', type: 'point', at: { x: 0, y: 0 } });
    assert.deepEqual([run().phase, run().input], ['playing', 'keys']);
  });

  it('waits for a mouse that has left, where the game has a place to rejoin', async () => {
    const { run, act, send } = await openPage({ rejoinAt: () => ({ x: 0, y: 0, radius: 5 }) });
    await act({ input: 'mouse', type: 'swipe', direction: 'left' });
    await send({ type: 'mouseLeft' });
    assert.equal(run().phase, 'rejoining');
  });

  it('does not race to catch up after a stall', async () => {
    const { run, press, send } = await openPage();
    await press('left');
    await send({ type: 'ticks', ticks: 5000 });
    assert.equal(run().state.ms, 100);
  });

  it('starts at once and resumes at once if it is turn-based', async () => {
    const { run, type, act, wait } = await openPage(TURN_BASED);
    assert.equal(run().phase, 'playing');
    await type('p');
    assert.equal(run().phase, 'paused');
    await wait(500);
    await act({ type: 'confirm' });
    assert.equal(run().phase, 'playing');
  });

  it('keeps the reason of a pause when the focus then goes', async () => {
    const { run, press, endWait, send } = await openPage();
    await press('left');
    await endWait();
    await send({ type: 'blur' });
    assert.equal(run().reason, 'work');
  });
});

describe('a run by hand', () => {
  it('is not started by a hand that only passes, and waits longer over a button', async () => {
    const { run, wait, send } = await openPage();
    await wait(400, withHand);
    await wait(2000);
    await send({ type: 'handPoints', atButton: true });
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
    const { run, wait, endWait } = await byHand();
    await endWait();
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
      assert.deepEqual([run().phase, run().input], ['playing', 'keys']);
    }
  });

  it('stays a hand run after a click', async () => {
    const { run, act } = await byHand({ controls: () => 'left' });
    await act({ input: 'mouse', type: 'grab', at: { x: 0, y: 0 } });
    assert.deepEqual([run().input, run().byHand], ['hand', true]);
  });

  it('is taken over by a key when it comes back with no camera', async () => {
    const { host } = await byHand();
    const { run, press } = await openPage({}, host, 'command');
    await press('left');
    assert.deepEqual([run().phase, run().input], ['countdown', 'keys']);
  });

  it('stays paused after a pinch in the countdown', async () => {
    const { run, wait, act } = await byHand();
    await wait(600);
    await wait(100, withHand);
    await act({ input: 'hand', type: 'grab', at: { x: 0, y: 0 } });
    await wait(3000, withHand);
    assert.equal(run().phase, 'paused');
  });

  it('goes on with no countdown where the game has a place to rejoin', async () => {
    const { run, wait, act } = await byHand({ rejoinAt: () => ({ x: 50, y: 50, radius: 5 }) });
    await wait(600);
    await wait(3000, withHand);
    await act({ input: 'hand', type: 'point', at: { x: 60, y: 50 } });
    assert.equal(run().phase, 'rejoining');
    await act({ input: 'hand', type: 'point', at: { x: 53, y: 50 } });
    assert.equal(run().phase, 'playing');
  });
});

describe('the input that a turn-based run is scored by', () => {
  const move = (page, ...inputs) =>
    page.send(
      ...inputs.map((input) => ({
        type: 'action',
        action: { input, type: 'swipe', direction: 'up' },
      })),
    );

  it('is the one that has made most of its moves, over all its sittings', async () => {
    const first = await openPage(TURN_BASED);
    await move(first, 'keys', 'mouse', 'mouse', 'mouse', 'hand');
    await first.press('left');
    assert.equal(first.run().input, 'mouse');
    first.close();
    const second = await openPage(TURN_BASED, await first.host.nextWindow(), 'command');
    await second.choose({ type: 'resume' });
    await move(second, 'keys', 'keys');
    assert.equal(second.run().input, 'mouse');
    await move(second, 'keys');
    assert.equal(second.run().input, 'keys');
  });

  it('does not go back once the ledger may have the run, which would leave it an old score', async () => {
    const page = await openPage({ ...TURN_BASED, result: ({ score }) => ({ score }) });
    await move(page, 'mouse', 'keys', 'hand', 'hand');
    assert.equal(page.run().input, 'mouse');
    await move(page, 'keys');
    assert.equal(page.run().input, 'keys');
  });
});
