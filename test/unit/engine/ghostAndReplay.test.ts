import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GHOSTS_KEPT } from '../../../src/runs/ghosts';
import { SHORT_LOG_EVENTS } from '../../../src/runs/runs';
import { replay } from './replay';
import { Ghost } from '../../../webview/engine/ghost';
import { LoggedState, MOST_TICKS } from '../../../webview/engine/log';
import { Replay } from '../../../webview/engine/replay';
import { isRecord, withSecondPlaces } from '../../../webview/ui/records';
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

/** The ghost of the page's run, once it has been found or given up. */
async function ghostOf(page) {
  let isFound = false;
  const sent = page.seen.sent.length;
  page.dealer.save();
  const ghost = new Ghost(counter, page.link, () => (isFound = true));
  ghost.follow(page.run());
  const held = await page.host.ghosts.find('racer', page.run().deal);
  await until(
    () => !held || isFound || page.seen.sent.slice(sent).some(({ type }) => type === 'forgetGhost'),
  );
  return ghost;
}

async function tryAgain(page) {
  await page.dealer.dealSame(true);
  return ghostOf(page);
}

describe('a ghost', () => {
  it('is the best earlier try, also one that was given up, and keeps in step until it ends', async () => {
    const page = await openPage();
    assert.equal((await ghostOf(page)).score, undefined);
    const scores = [];
    for (const [points, ends] of [
      [2, true],
      [1, true],
      [3, false],
    ])
      scores.push((await tryAgain(await score(page, points, ends))).score);
    assert.deepEqual(scores, [2, 2, 3]);

    const ghost = await tryAgain(page);
    await page.press('left');
    await page.wait(1500);
    assert.deepEqual(ghost.state(), { score: 2, ms: 1500, lost: false });
    await page.wait(2500);
    assert.equal(ghost.state(), undefined);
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
      const { ghostFolder, ghosts } = page.host;
      await ghosts.flush();
      const [name] = await ghostFolder.names();
      await ghostFolder.write(name, damage(`${await ghostFolder.read(name)}`));
      assert.equal((await tryAgain(page)).score, undefined);
      assert.equal((await tryAgain(await score(page, 1))).score, 1);
    }
  });

  it('is kept for the latest deals only', async () => {
    const { ghosts, ghostFolder } = new StandInHost();
    const log = { start: 0, ticks: 1, events: [] };
    for (let seed = 0; seed <= GHOSTS_KEPT; seed++)
      ghosts.offer('racer', { deal: { ...DEAL, seed }, log, result: { score: 1 } });
    const found = await Promise.all([0, 1].map((seed) => ghosts.find('racer', { ...DEAL, seed })));
    assert.deepEqual(
      [found.map(Boolean), (await ghostFolder.names()).length],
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
  async function watch(page, part, rules = counter.rules) {
    const replay = new Replay(rules, page.dealer, () => {});
    await replay.show(part);
    const states = [];
    for (; replay.part; replay.advance(20)) states.push(replay.state);
    return { states, status: replay.status };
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
    for (let event = 0; event < SHORT_LOG_EVENTS; event++) page.run().act('left');
    const logs = [];
    for (const action of [() => page.wait(200), () => page.obey('pause')]) {
      await action();
      for (const host of [await page.host.restart(), page.host]) {
        const { log, state } = await host.runs.load('racer');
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
    const page = await score(await openPage(), 1);
    for (const act of [(state) => state, (state, intent) => intent.at.x])
      assert.deepEqual(await watch(page, 'whole', { ...counter.rules, act }), {
        states: [],
        status: 'broken',
      });
  });
});

describe('a score to beat', () => {
  it('is dealt again by R until it is beaten', async () => {
    const page = await openPage({}, undefined, { ...DEAL, target: 2 });
    const seen = [];
    for (const points of [1, 2, 3]) {
      const verdict = (await score(page, points)).dealer.verdict();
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
      let standings = { bests: [] };
      const records = [];
      for (const points of [2, 2, 3]) {
        await score(page, points);
        standings = withSecondPlaces(page.host.standings('racer'), standings);
        records.push(isRecord(page.dealer.result(), standings));
        await page.type('r');
      }
      assert.deepEqual(records, [false, false, true]);
    });
  }
});
