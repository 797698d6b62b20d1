import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { CHALLENGE_GAMES, GAMES } from '../../../src/common/catalog';
import { knownPart } from '../../../src/scores/scoreFile';
import { collectDays, TRAVEL } from '../../../src/scores/days';
import { encode } from '../../../src/scores/format';
import { EMPTY, isEmpty, record, timesPlayed } from '../../../src/scores/ledger';
import { progressOf } from '../../../src/scores/standings';
import { SYNCED_KEY } from '../../../src/scores/storage';
import {
  daily,
  EVERY_TABLE,
  Memory,
  NOW,
  finish,
  openStore,
  run,
  scoresOf,
  SEEDED,
} from './samples';

const played = ({ store }) => timesPlayed(store.ledger, 'racer');
const restart = ({ memory }) => openStore(new Memory(memory.state));

/** Another window of the same machine hears of a write. */
function overwrite(from, to) {
  to.memory.state = from.memory.state;
  to.store.refresh();
}

/** Settings Sync replaces the one key, perhaps while the extension is not running. */
function sync(from, to) {
  to.memory.state = { ...to.memory.state, [SYNCED_KEY]: from.memory.state[SYNCED_KEY] };
}

describe('the score store', () => {
  it('writes nothing until something is played, or when nothing changed', () => {
    const window = openStore();
    assert.equal(window.memory.writes, 0);
    finish(window.store, 1, 3);
    const again = restart(window);
    finish(again.store, 1, 3, {}, NOW + 500);
    assert.equal(again.memory.writes, 0);
    assert.deepEqual(again.store.ledger, window.store.ledger);
  });

  it('keeps and counts every run of three windows that overwrite each other', () => {
    const step = fc.record({ plays: fc.boolean(), window: fc.nat(2), hears: fc.nat(2) });
    fc.assert(
      fc.property(fc.boolean(), fc.array(step, { maxLength: 14, size: 'max' }), (used, steps) => {
        const first = openStore();
        if (used) finish(first.store, 99, 0);
        const windows = [first, restart(first), restart(first)];
        const scores = [];
        steps.forEach(({ plays, window, hears }, n) => {
          if (!plays) return overwrite(windows[hears], windows[window]);
          scores.unshift(n + 1);
          finish(windows[window].store, n, n + 1);
        });
        for (let n = 0; n < 12; n++) overwrite(windows[n % 3], windows[(n + 1) % 3]);
        const later = restart(first);
        assert.deepEqual(scoresOf(later.store.ledger), scores.slice(0, 10));
        assert.equal(played(later), scores.length + Number(used));
      }),
      SEEDED,
    );
  });

  it('does not count a run again after another window has played on and on', () => {
    const idle = openStore();
    finish(idle.store, 0, 0);
    const busy = restart(idle);
    for (let n = 1; n <= 40; n++) {
      finish(busy.store, n, 0);
      overwrite(busy, idle);
      assert.equal(played(idle), n + 1);
    }
  });

  it('brings back what Settings Sync replaced while it was not running', () => {
    const [home, work] = [openStore(), openStore()];
    finish(home.store, 1, 3);
    finish(work.store, 2, 5);
    sync(work, home);
    sync(restart(home), work);
    const both = restart(work);
    assert.deepEqual(scoresOf(both.store.ledger), [5, 3]);
    assert.equal(played(both), 2);
  });

  it('tells of a failing write once, and tries again', async () => {
    const { store, memory, heard } = openStore();
    memory.update = () => Promise.reject(new Error('disk full'));
    for (const n of [1, 2]) {
      finish(store, n, n);
      await store.flush();
    }
    assert.equal(heard.failures.length, 1);
    delete memory.update;
    store.refresh();
    assert.deepEqual(scoresOf(restart({ memory }).store.ledger), [2, 1]);
  });
});

describe('a reset', () => {
  it('is not undone by a window that still remembers the scores', () => {
    const resetting = openStore();
    finish(resetting.store, 1, 3);
    const other = restart(resetting);
    finish(other.store, 2, 4);
    resetting.store.reset(NOW + 10);
    overwrite(other, resetting);
    overwrite(resetting, other);
    assert.ok(isEmpty(resetting.store.ledger));
    assert.ok(isEmpty(restart(other).store.ledger));
    assert.deepEqual(other.heard.cleared.map(scoresOf), [[4, 3]]);
  });

  it('spares what another machine played after it, before hearing of it', () => {
    const [home, offline] = [openStore(), openStore()];
    const today = Math.floor(NOW / 86_400);
    finish(offline.store, 1, 30, daily(today - 1));
    home.store.reset(NOW + 10);
    finish(offline.store, 20, 6);
    finish(offline.store, 21, 0, daily(today + 2));
    sync(home, offline);
    const restarted = restart(offline);
    offline.store.refresh();
    for (const { store } of [offline, restarted]) {
      assert.deepEqual(scoresOf(store.ledger), [6]);
      assert.deepEqual(store.ledger.days.get('racer'), [today + 2]);
    }
    assert.equal(played(offline), 2);
  });

  it('is undone by an import, which keeps what was played since', () => {
    const window = openStore();
    finish(window.store, 1, 3);
    finish(window.store, 2, 4);
    const before = window.store.ledger;
    window.store.reset(NOW + 10);
    const elsewhere = restart(window);
    finish(window.store, 20, 1);
    assert.equal(window.store.import(before), true);
    assert.equal(window.store.import(before), false);
    overwrite(window, elsewhere);
    assert.deepEqual(scoresOf(elsewhere.store.ledger), [4, 3, 1]);
    assert.equal(played(elsewhere), 3);
  });
});

describe('a medal', () => {
  const today = Math.floor(NOW / 86_400);
  const triesAfter = (join) => {
    const [gold, unlucky] = [openStore(), openStore()];
    const part = (medal) => ({ mode: 'challenge', day: today, medal });
    finish(gold.store, 1, 90, part(3));
    for (const n of [2, 3]) finish(unlucky.store, n, 1, part(0));
    const [{ tries: count, medal }] = progressOf(join(gold, unlucky).store.ledger, today).parts;
    return { count, medal };
  };
  const ways = {
    'an import': (from, to) => (to.store.import(from.store.ledger), to),
    'Settings Sync': (from, to) => (sync(from, to), restart(to)),
    'undoing a reset': (from, to) => {
      const before = to.store.ledger;
      to.store.reset(NOW + 10);
      for (const ledger of [from.store.ledger, before]) to.store.import(ledger);
      return to;
    },
  };
  for (const [way, join] of Object.entries(ways)) {
    it(`is kept, with every try, by ${way} in either direction`, () => {
      for (const joined of [join, (a, b) => join(b, a)])
        assert.deepEqual(triesAfter(joined), { count: 3, medal: 3 });
    });
  }
});

it('the fullest ledger leaves room for more games, well below the editor’s warning at 512 KB', () => {
  let n = 0;
  const runs = EVERY_TABLE.flatMap((table) =>
    Array.from({ length: 15 }, (_, place) =>
      run(++n, 999_000 + place, {
        ...table,
        day: 20_000 + place,
        moves: place === 10 ? 1000 : 9999,
        image: 'x'.repeat(60),
        unranked: place > 10 && GAMES[table.game].isTurnBased,
      }),
    ),
  );
  const years = Array.from({ length: 4000 }, (_, day) => 16_000 + day);
  const days = collectDays([...CHALLENGE_GAMES, TRAVEL].map((game) => [game, years]));
  const { store, memory } = openStore();
  store.import(knownPart({ ...record(EMPTY, runs, 'writer'), days }));
  assert.ok(store.ledger.entries.length > 1500);
  assert.deepEqual(memory.state[SYNCED_KEY], encode(store.ledger));
  const bytes = JSON.stringify(memory.state).length;
  assert.ok(bytes < 320 * 1024, `${bytes} bytes`);
});
