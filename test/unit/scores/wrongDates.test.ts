import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { dayOf } from '../../../src/common/calendar';
import { record } from '../../../src/scores/ledger';
import { standingsOf } from '../../../src/scores/standings';
import { nowInSeconds, SYNCED_KEY } from '../../../src/scores/storage';
import { daily, ledgerOf, finish, openStore, PUZZLE, run, scoresOf } from './samples';

const IN_2099 = Date.UTC(2099, 0, 1) / 1000;
const tens = Array.from({ length: 12 }, (_, index) => 10 + index);

describe('scores that are dated ahead', () => {
  it('are cleared by a reset that leaves a synced machine its later runs', () => {
    const now = nowInSeconds();
    const [here, there] = [openStore(), openStore()];
    const ahead = ledgerOf(run(1, 99, {}, IN_2099), run(2, 98, daily(47_000), IN_2099));
    for (const { store } of [here, there]) store.import(ahead);
    here.store.reset(now - 60);
    assert.equal(here.store.ledger.resetAt, now - 60);

    finish(there.store, 3, 7, {}, now);
    there.memory.state[SYNCED_KEY] = here.memory.get(SYNCED_KEY);
    const later = openStore(there.memory).store.ledger;
    assert.deepEqual([scoresOf(later), later.days.size], [[7], 0]);
  });

  it('do not push today’s challenge out of its table', () => {
    const today = dayOf(new Date());
    const ahead = ledgerOf(...tens.map((n) => run(n, n, daily(today + n), nowInSeconds())));
    const ledger = record(ahead, [run(1, 5, daily(today), nowInSeconds())], 'writer');
    assert.equal(standingsOf(ledger, 'racer', today).bests[0].score, 5);
  });

  it('do not push out the latest result with a hint', () => {
    const hinted = { ...PUZZLE, unranked: true };
    const ledger = ledgerOf(
      ...tens.map((n) => run(n, n, hinted, IN_2099)),
      run(1, 5, hinted, nowInSeconds()),
    );
    assert.equal(scoresOf(ledger)[0], 5);
  });
});
