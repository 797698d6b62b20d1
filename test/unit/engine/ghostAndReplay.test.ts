import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GHOSTS_KEPT } from '../../../src/runs/ghosts';
import { SHORT_LOG_EVENTS } from '../../../src/runs/record';
import { replay } from './replay';
import { LoggedState, MOST_TICKS } from '../../../webview/engine/log';
import { isRecord } from '../../../webview/engine/records';
import { StandInHost } from '../../support/standInHost';
import { until } from '../../support/until';
import { counter, DEAL, openPage } from './counter';

/** A point every second, and then the end, unless the run is left unfinished. */
async function score(page, points, ends = true) {
  for (let point = 0; point < points; point++) {
    await page.press('up');
    await page.wait(1000);
  }
  if (ends) await page.press('down');
  await page.wait(500);
  return page;
}

/** Deals the same again, and gives its ghost once that has been found or given up. */
async function tryAgain(page) {
  const sent = page.seen.sent.length;
  await page.choose({ type: 'deal', like: 'same' });
  const held = await page.host.ghosts.find('racer', page.run().deal);
  const isGivenUp = () => page.seen.sent.slice(sent).some(({ type }) => type === 'forgetGhost');
  await until(() => !held || page.now().ghost || isGivenUp());
  return page.now().ghost ?? {};
}

describe('a ghost', () => {
  it('is the best earlier try, also one that was given up, and keeps in step until it ends', async () => {
    const page = await openPage();
    assert.equal(page.now().ghost, undefined);
    const scores = [];
    for (const [points, ends] of [
      [2, true],
      [1, true],
      [3, false],
    ])
      scores.push((await tryAgain(await score(page, points, ends))).score);
    assert.deepEqual(scores, [2, 2, 3]);

    await tryAgain(page);
    await page.press('left');
    await page.wait(1500);
    assert.deepEqual(page.now().ghost.state, { score: 2, ms: 1500, lost: false });
    await page.wait(2500);
    assert.equal(page.now().ghost.state, undefined);
  });

  it('is passed over if it is damaged or from other rules, and makes room for the next try', async () => {
    for (const damage of [
      (text) => text.slice(0, 40),
      (text) => text.replace('"up"', '"left"'),
      (text) => text.replace('"ms":0', '"ms":7'),
      (text) => text.replace(/"start":{.*?}/, '"start":null'),
      (text) => text.replace(/"ticks":\d+/, '"ticks":9000000000000'),
    ]) {
      const page = await score(await openPage(), 3);
      const { profile, ghosts } = page.host;
      await ghosts.flush();
      const [name] = await profile.ghosts.names();
      await profile.ghosts.write(name, damage(`${await profile.ghosts.read(name)}`));
      assert.equal((await tryAgain(page)).score, undefined);
      assert.equal((await tryAgain(await score(page, 1))).score, 1);
    }
  });

  it('goes with a reset, and comes back when that is undone', async () => {
    const page = await score(await openPage(), 2);
    const { store } = page.host;
    const before = store.ledger;
    store.reset(1);
    assert.equal((await tryAgain(page)).score, undefined);
    store.import(before);
    assert.equal((await tryAgain(page)).score, 2);
  });

  it('is kept for the latest deals only', async () => {
    const { ghosts, profile } = new StandInHost();
    const log = { start: 0, ticks: 1, events: [] };
    for (let seed = 0; seed <= GHOSTS_KEPT; seed++)
      ghosts.offer('racer', { deal: { ...DEAL, seed }, log, result: { score: 1 } });
    const found = await Promise.all([0, 1].map((seed) => ghosts.find('racer', { ...DEAL, seed })));
    assert.deepEqual(
      [found.map(Boolean), (await profile.ghosts.names()).length],
      [[false, true], GHOSTS_KEPT],
    );
  });

  it('comes from no log that has begun again, as one does after half an hour', async () => {
    const logged = new LoggedState({ advance: (n) => n + 1 }, 0);
    for (let tick = 0; tick <= MOST_TICKS; tick++) logged.tick();
    assert.deepEqual(logged.log, { start: MOST_TICKS, skipped: MOST_TICKS, ticks: 1, events: [] });
    const { ghosts } = new StandInHost();
    ghosts.offer('racer', { deal: DEAL, log: logged.log, result: { score: 1 } });
    assert.equal(await ghosts.find('racer', DEAL), undefined);
  });
});

describe('a replay', () => {
  async function watch(page, part) {
    await page.choose({ type: 'replay', part });
    await until(() => page.now().replay?.state ?? page.now().replayed === 'broken');
    const states = [];
    for (; page.now().replay; await page.send({ type: 'frame', ticks: 20 }))
      states.push(page.now().replay.state);
    return { states, status: page.now().replayed };
  }

  it('shows the last seconds slowly, or the whole run, and records nothing', async () => {
    const page = await score(await openPage(), 5);
    const sent = page.seen.sent.length;
    for (const [part, times] of Object.entries({ ending: [2500, 2540], whole: [0, 100] })) {
      const { states } = await watch(page, part);
      assert.deepEqual([states[0].ms, states[1].ms, states.at(-1)], [...times, page.run().state]);
    }
    await page.wait(1000);
    assert.equal(page.seen.sent.length, sent);
  });

  it('has a long log whole after a pause, and only its state after a death in mid-play', async () => {
    const page = await score(await openPage(), 1, false);
    await page.send(
      ...Array(SHORT_LOG_EVENTS).fill({ type: 'choice', choice: { type: 'act', intent: 'left' } }),
    );
    const logs = [];
    for (const action of [() => page.wait(500), () => page.type('p')]) {
      await action();
      for (const host of [await page.host.nextWindow(), page.host]) {
        const { log, state } = host.latest('racer');
        assert.deepEqual(
          [replay(counter.rules, log), (log.skipped ?? 0) + log.ticks],
          [state, state.ms / 5],
        );
        logs.push(log.events.length > SHORT_LOG_EVENTS);
      }
    }
    assert.deepEqual(logs, [false, true, true, true]);
  });

  it('is passed over if other rules lead its log elsewhere, or cannot read it', async () => {
    for (const act of [(state) => state, (state, intent) => intent.at.x]) {
      const rules = { ...counter.rules };
      const page = await score(await openPage({ rules }), 1);
      rules.act = act;
      assert.deepEqual(await watch(page, 'whole'), { states: [], status: 'broken' });
    }
  });
});

describe('a score to beat', () => {
  it('is dealt again by R until it is beaten', async () => {
    const page = await openPage({}, undefined, { ...DEAL, target: 2 });
    const seen = [];
    for (const points of [1, 2, 3]) {
      const verdict = (await score(page, points)).now().verdict;
      await page.type('r');
      seen.push([verdict, page.run().deal.target, page.run().deal.seed === DEAL.seed]);
    }
    assert.deepEqual(seen, [
      ['missed', 2, true],
      ['equalled', 2, true],
      ['beaten', undefined, false],
    ]);
  });
});

describe('a record', () => {
  for (const deal of [DEAL, { mode: 'challenge', seed: 1, day: 1 }]) {
    it(`is no first score, and stays one as the ledger takes it in: ${deal.mode}`, async () => {
      const page = await openPage({}, undefined, deal);
      const records = [];
      for (const points of [2, 2, 3]) {
        await score(page, points);
        records.push(isRecord(page.now().result, page.now().standings));
        await page.type('r');
      }
      assert.deepEqual(records, [false, false, true]);
    });
  }
});
