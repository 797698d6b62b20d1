import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { describe, it } from 'mocha';
import { HOST_SILENCE_MS } from '../../../src/common/watchdog';
import { runInPanel } from '../../../src/runs/formatOne';
import { replay } from './replay';
import { isRecord } from '../../../webview/ui/records';
import { useManualTime } from '../../support/manualTime';
import { StandInHost } from '../../support/standInHost';
import { Memory, result } from '../scores/samples';
import { counter, DEAL, openPage } from './counter';

const OTHER = { mode: 'rally', seed: 5 };
const isClosed = ({ seen }) => seen.sent.some(({ type }) => type === 'close');

describe('a page’s runs', () => {
  it('have each point in the ledger at once, and count once', async () => {
    const { press, wait, host } = await openPage();
    const listed = [];
    for (const direction of ['left', 'up', 'left', 'up', 'down', 'up']) {
      await press(direction);
      listed.push(host.listed().join());
    }
    await wait(1000);
    assert.deepEqual([listed, host.played('racer')], [['', '1', '1', '2', '2', '2'], 1]);
  });

  it('only pause on the first R, and end on the second', async () => {
    const { press, type, run, host } = await openPage();
    await press('up');
    await type('r');
    assert.deepEqual([run().phase, run().state.score], ['paused', 1]);
    await type('r');
    assert.deepEqual([run().phase, run().state.score, host.listed()], ['ready', 0, [1]]);
  });

  it('only pause on the first Q, which an R does not confirm, and end on the second', async () => {
    const page = await openPage();
    await page.press('up');
    for (const letter of 'qrq') await page.type(letter);
    assert.deepEqual([page.run().state.score, isClosed(page)], [1, false]);
    await page.type('q');
    assert.deepEqual([isClosed(page), page.host.listed()], [true, [1]]);
    assert.equal((await openPage({}, page.host)).run().phase, 'ready');
  });

  it('are kept by Esc, also in the pause after a build', async () => {
    const page = await openPage();
    await page.press('up');
    page.run().pause('work');
    await page.escape();
    const { run } = await openPage({}, page.host, DEAL, 'unfinished');
    assert.deepEqual([isClosed(page), run().phase, run().state.score], [true, 'paused', 1]);
  });

  it('ignore all but R and Esc for half a second after the end', async () => {
    const page = await openPage();
    const { press, type, signal, wait, run } = page;
    await press('down');
    await type('q');
    await signal({ input: 'keys', type: 'confirm' });
    assert.deepEqual([run().phase, isClosed(page)], ['over', false]);
    await type('r');
    await press('down');
    await wait(500);
    await signal({ input: 'keys', type: 'confirm' });
    assert.equal(run().phase, 'ready');
  });

  it('take a steering key for its letter only while there is nothing to steer', async () => {
    const { press, obey, run } = await openPage();
    await press('up', 'r');
    await obey('pause');
    await press('up', 'r');
    assert.deepEqual([run().reason, run().state.score], ['restart', 1]);
    await press('up', 'r');
    assert.equal(run().phase, 'ready');
  });

  it('are a record only by beating the best of their own input', async () => {
    for (const [input, score, record] of [
      ['keys', 1, false],
      ['keys', 2, false],
      ['hand', 9, true],
    ]) {
      const { dealer, press, host } = await openPage();
      host.scores.enter(result(2, 1), 1, false);
      host.scores.enter(result(1, score + 1, { input }), 1, false);
      await press('up');
      await press('up');
      await press('down');
      assert.equal(isRecord(dealer.result(), host.standings('racer')), record);
    }
  });

  it('come back paused, under the same id, with a log that goes on', async () => {
    const before = await openPage();
    await before.press('up');
    await before.wait(300);
    await before.press('up');
    const { run, obey, wait, press, host } = await openPage({}, before.host);
    assert.deepEqual(
      [run().phase, run().state, run().id],
      ['paused', before.run().state, before.run().id],
    );
    await obey('pause');
    await wait(2000);
    await press('up');
    assert.deepEqual(replay(counter.rules, host.runs.of('racer').log), {
      score: 3,
      ms: 500,
      lost: false,
    });
  });

  it('are saved five times a second while nothing else happens, each event once', async () => {
    const { press, wait, seen } = await openPage();
    await press('left');
    seen.sent.length = 0;
    await wait(1010);
    assert.deepEqual(
      seen.sent.map(({ input }) => input.run.log.events.length),
      [0, 0, 0, 0, 0],
    );
  });

  it('stay finished when their end screen comes back, and do not count again', async () => {
    const before = await openPage();
    before.host.scores.enter(result(1, 1), 1, true);
    await before.press('up');
    await before.press('up');
    await before.press('down');
    const { run, wait, dealer, host } = await openPage({}, before.host);
    await wait(100);
    assert.deepEqual(
      [run().phase, isRecord(dealer.result(), host.standings('racer')), host.played('racer')],
      ['over', true, 1],
    );
  });

  describe('whose host is silent', () => {
    const pass = useManualTime(['Interval']);

    it('say so, until the host answers after all', async () => {
      const { dealer, silence, answerAll, press } = await openPage();
      silence();
      await press('up');
      pass(HOST_SILENCE_MS - 1);
      assert.equal(dealer.saver.isCutOff, false);
      pass(1);
      assert.equal(dealer.saver.isCutOff, true);
      await answerAll();
      assert.equal(dealer.saver.isCutOff, false);
    });

    for (const [clock, stepMs] of [
      ['runs', 1],
      ['stands still', 0],
      ['is set back', -60_000],
    ]) {
      it(`are left with the panel, and so reach the next host, while the clock ${clock}`, async () => {
        let now = Date.now();
        mock.method(Date, 'now', () => now);
        const page = await openPage();
        await page.press('up');
        now += stepMs;
        page.silence();
        for (const direction of ['up', 'down']) await page.press(direction);
        pass(HOST_SILENCE_MS);
        const host = await page.host.restart();
        await host.runs.load('racer', runInPanel(page.seen.inPanel, new Memory()));
        const { run, wait } = await openPage({}, host);
        await wait(10);
        assert.deepEqual([run().phase, host.listed(), host.played('racer')], ['over', [2], 1]);
      });
    }

    it('start again at once on R, and a host that was only busy gets both runs', async () => {
      const { silence, answerAll, press, type, run, host } = await openPage();
      silence();
      for (const direction of ['up', 'up', 'down']) await press(direction);
      await type('r');
      assert.equal(run().phase, 'ready');
      await press('up');
      await answerAll();
      assert.deepEqual(host.listed(), [2, 1]);
    });

    it('say so too with no points at stake: on restarting or closing', async () => {
      for (const action of ['dealAgain', 'close']) {
        const { dealer, silence } = await openPage();
        silence();
        await dealer[action](false);
        pass(HOST_SILENCE_MS);
        assert.equal(dealer.saver.isCutOff, true, action);
      }
    });

    it('stand still, with the camera off, from the moment they are put away', async () => {
      const { silence, press, escape, run, seen } = await openPage();
      await press('up');
      silence();
      await escape();
      assert.deepEqual([run().phase, seen.closes], ['paused', 1]);
    });
  });

  it('do not resume while a new deal is about to replace them', async () => {
    const deal = (wanted) => (wanted === DEAL ? counter.deal() : new Promise(() => {}));
    const { press, type, run } = await openPage({ deal });
    await press('up');
    for (const letter of 'rrp') await type(letter);
    assert.equal(run().phase, 'paused');
  });

  it('give way to a new deal if what was saved is damaged, or from a later release', async () => {
    const saved = { id: 'abcdefgh', deal: DEAL, state: counter.deal(), started: true, savedAt: 1 };
    for (const damage of [
      { state: null },
      { state: { score: 1 } },
      { deal: { ...DEAL, mode: 'later' } },
    ]) {
      const host = new StandInHost();
      host.runs.save('racer', { ...saved, ...damage }, 0);
      assert.equal((await openPage({}, host)).run().phase, 'ready');
    }
  });

  it('are kept unless another game is asked for, and with nothing to lose give way to it', async () => {
    const { dealer, press, run } = await openPage();
    await press('left');
    const { id } = run();
    await dealer.hear(OTHER, 'unfinished');
    await dealer.hear(DEAL, 'unfinishedAlike');
    assert.equal(run().id, id);
    await dealer.hear(OTHER, 'unfinishedAlike');
    assert.deepEqual([run().phase, run().deal], ['ready', OTHER]);
  });

  it('with a point or a move are asked about first, also when they were put away', async () => {
    for (const [direction, changes] of [
      ['up', {}],
      ['left', { hasMoves: () => true }],
    ]) {
      const first = await openPage(changes);
      await first.press(direction);
      const { id } = first.run();
      const second = await openPage(changes, first.host, OTHER, 'unfinishedAlike');
      await first.dealer.hear(OTHER, 'none');
      for (const { run, type } of [first, second]) {
        assert.deepEqual([run().reason, run().id], ['newDeal', id]);
        await type('r');
        assert.deepEqual([run().deal, run().state.score], [OTHER, 0]);
      }
    }
  });

  it('ignore Enter for half a second after a level has ended', async () => {
    const timeUp = { phase: 'over', action: { intent: 'up' } };
    const interlude = ({ ms, score }) => (ms >= 1000 && score === 0 ? timeUp : undefined);
    const { signal, wait, run } = await openPage({ pace: 'turnBased', interlude });
    for (const [ms, score] of [
      [1400, 0],
      [100, 1],
    ]) {
      await wait(ms);
      await signal({ input: 'keys', type: 'confirm' });
      assert.equal(run().state.score, score);
    }
  });

  it('are kept when a new deal fails', async () => {
    const deal = ({ seed }) =>
      seed === 2 ? Promise.reject(new Error('No image.')) : counter.deal();
    const first = await openPage({ deal });
    await first.press('up');
    // The panel may have been hidden when the deal was asked for.
    const hidden = await openPage({ deal }, first.host, { ...DEAL, seed: 2 }, 'none');
    await first.dealer.hear({ ...DEAL, seed: 2 }, 'none');
    for (const { dealer, run, type } of [first, hidden]) {
      assert.deepEqual([dealer.failure.message, run().phase], ['No image.', 'paused']);
      await type('r');
      assert.deepEqual([run().reason, run().state.score], ['newDeal', 1]);
    }
  });
});
