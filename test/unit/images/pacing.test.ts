import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { endSlice, pause } from '../../../webview/base/pacing';

const nextTimer = () => new Promise((resolve) => setTimeout(resolve));

describe('Long work in a page', () => {
  afterEach(() => mock.restoreAll());

  /** The time that each stretch of these steps kept a timer waiting, by a clock that only they move. */
  async function stretchesOf(steps) {
    let now = performance.now();
    await nextTimer();
    mock.method(performance, 'now', () => now);
    const stretches = [];
    let isWaiting = false;
    for (const ms of steps) {
      await pause();
      if (!isWaiting) {
        stretches.push(0);
        setTimeout(() => (isWaiting = false));
      }
      isWaiting = true;
      now += ms;
      stretches[stretches.length - 1] += ms;
    }
    return stretches;
  }

  it('rests between many short steps', async () => {
    assert.deepEqual(await stretchesOf(Array(12).fill(9)), [45, 45, 18]);
  });

  it('does not rest before its first step, nor in work that is short', async () => {
    await nextTimer();
    let hasRested = false;
    setTimeout(() => (hasRested = true));
    await pause();
    assert.equal(hasRested, false);
    assert.deepEqual(await stretchesOf([5, 5, 5]), [15]);
  });

  it('rests at its end, unless its last slice was a trifle', async () => {
    let now = 0;
    mock.method(performance, 'now', () => now);
    const restsAfter = async (ms) => {
      await nextTimer();
      let hasRested = false;
      setTimeout(() => (hasRested = true));
      await pause();
      now += ms;
      await endSlice();
      return hasRested;
    };
    assert.deepEqual([await restsAfter(20), await restsAfter(10)], [true, false]);
  });
});
