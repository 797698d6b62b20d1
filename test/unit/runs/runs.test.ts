import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { nowInSeconds } from '../../../src/scores/storage';
import { StandInHost } from '../../support/standInHost';
import { Memory, result } from '../scores/samples';

function saved(n, score, rest = {}) {
  const earned = result(n, score, rest);
  return {
    id: earned.id,
    deal: { mode: 'standard', seed: 1 },
    state: score,
    started: true,
    result: earned,
    savedAt: score,
  };
}
const save = (host, ...run) => host.runs.save(run[2]?.game ?? 'racer', saved(...run), 0);

describe('the run that the host holds', () => {
  it('has its points in the ledger as they are made, and counts once', () => {
    const host = new StandInHost();
    save(host, 1, 2);
    assert.deepEqual(host.listed(), [2]);
    for (const score of [3, 3]) save(host, 1, score);
    assert.deepEqual([host.listed(), host.played('racer')], [[3], 1]);
    save(host, 2, 1);
    assert.deepEqual([host.listed(), host.played('racer')], [[3, 1], 2]);
  });

  it('can be waited for as it is read, but not for ever on a stalled disk', async () => {
    const first = new StandInHost();
    save(first, 1, 2);
    const host = await first.restart();
    void host.runs.load('racer');
    await host.runs.whenRead(60_000);
    assert.equal(host.runs.of('racer').result.score, 2);

    const stalled = await host.restart();
    stalled.folder.read = () => new Promise(() => undefined);
    void stalled.runs.load('racer');
    await stalled.runs.whenRead(0);
    assert.equal(stalled.runs.of('racer'), undefined);
  });

  it('counts once even when it is in no table, and goes on after many other games', async () => {
    let host = new StandInHost();
    for (let n = 10; n < 20; n++) save(host, n, n);
    save(host, 1, 1);
    for (let n = 20; n < 60; n++) save(host, n, n, { game: 'trail' });
    host = await host.restart();
    await host.runs.load('racer');
    save(host, 1, 2);
    assert.equal(host.played('racer'), 11);
  });

  it('is there for the next host of its workspace and profile alone', async () => {
    const host = new StandInHost();
    save(host, 1, 2);
    assert.deepEqual(await (await host.restart()).runs.load('racer'), saved(1, 2));
    assert.equal(await (await host.restart('elsewhere')).runs.load('racer'), undefined);
  });

  it('is the one before if the host died while writing', async () => {
    const host = new StandInHost();
    for (const score of [1, 2, 3]) {
      save(host, 1, score);
      await host.runs.flush();
    }
    await host.folder.write('here-racer-1.json', '{"version":2,"ser');
    assert.equal((await (await host.restart()).runs.load('racer')).state, 2);
  });

  it('is written once for saves that come together', async () => {
    const host = new StandInHost();
    for (const score of [1, 2, 3]) save(host, 1, score);
    await host.runs.flush();
    assert.deepEqual(await host.folder.names(), ['here-racer-1.json']);
  });

  it('brings back last points that the window had no time to store', async () => {
    const host = new StandInHost();
    save(host, 1, 15);
    const stored = host.memory.state;
    save(host, 1, 18);
    await host.runs.flush();
    const next = new StandInHost(new Memory(stored), host.folder);
    await next.runs.load('racer');
    assert.deepEqual([next.listed(), next.played('racer')], [[18], 1]);
  });

  it('stays out of the ledger after a reset until it scores again, whatever the reset’s date', async () => {
    for (const resetAt of [nowInSeconds(), Date.UTC(2099, 0, 1) / 1000]) {
      let host = new StandInHost();
      save(host, 1, 2);
      host.store.reset(resetAt);
      host = await host.restart();
      await host.runs.load('racer');
      save(host, 1, 2);
      assert.deepEqual(host.listed(), []);
      save(host, 1, 3);
      assert.deepEqual([host.listed(), host.played('racer')], [[3], 1]);
    }
  });

  it('gives way to a panel’s copy only if that is newer', async () => {
    const host = new StandInHost();
    save(host, 1, 5);
    assert.equal((await host.runs.load('racer', saved(1, 4))).state, 5);
    assert.equal((await host.runs.load('racer', saved(1, 6))).state, 6);
  });

  it('is listed only as a key run once keys have taken it over, and as no record after a hint', () => {
    const host = new StandInHost();
    save(host, 1, 5, { input: 'hand' });
    save(host, 1, 5, { input: 'keys' });
    assert.deepEqual(
      host.standings('racer').bests.map(({ input }) => input),
      ['keys'],
    );
    for (const unranked of [false, true])
      save(host, 2, 70, { game: 'puzzle', mode: 'campaign', unranked });
    assert.deepEqual(host.standings('puzzle').bests, []);
  });
});
