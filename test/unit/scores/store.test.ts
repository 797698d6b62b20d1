import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { fitBackup } from '../../../src/scores/backup';
import { GAMES, CHALLENGE_GAMES } from '../../../src/common/catalog';
import { knownPart } from '../../../src/scores/scoreFile';
import { notesOf } from '../../../src/scores/notes';
import { collectDays, TRAVEL } from '../../../src/scores/days';
import { byNewest, jsonBytes, keepBest, tablesOf } from '../../../src/scores/entries';
import { encode } from '../../../src/scores/format';
import { EMPTY, isEmpty, record } from '../../../src/scores/ledger';
import { SYNCED_KEY } from '../../../src/scores/storage';
import { timesPlayed } from '../../../src/scores/tallies';
import { daily, EVERY_TABLE, Memory, NOW, openStore, run, scoresOf, SEEDED } from './samples';

const played = ({ store }) => timesPlayed(store.ledger.tallies, 'racer');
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
    window.store.record(run(1, 3));
    const again = restart(window);
    again.store.record(run(1, 3, {}, NOW + 500));
    assert.equal(again.memory.writes, 0);
    assert.deepEqual(again.store.ledger, window.store.ledger);
  });

  it('keeps and counts every run of three windows that overwrite each other', () => {
    const step = fc.record({ plays: fc.boolean(), window: fc.nat(2), hears: fc.nat(2) });
    fc.assert(
      fc.property(fc.boolean(), fc.array(step, { maxLength: 14, size: 'max' }), (used, steps) => {
        const first = openStore();
        if (used) first.store.record(run(99, 0));
        const windows = [first, restart(first), restart(first)];
        const scores = [];
        steps.forEach(({ plays, window, hears }, n) => {
          if (!plays) return overwrite(windows[hears], windows[window]);
          scores.unshift(n + 1);
          windows[window].store.record(run(n, n + 1));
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
    idle.store.record(run(0, 0));
    const busy = restart(idle);
    for (let n = 1; n <= 40; n++) {
      busy.store.record(run(n, 0));
      overwrite(busy, idle);
      assert.equal(played(idle), n + 1);
    }
  });

  it('brings back what Settings Sync replaced while it was not running', () => {
    const [home, work] = [openStore(), openStore()];
    home.store.record(run(1, 3));
    work.store.record(run(2, 5));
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
      store.record(run(n, n));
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
    resetting.store.record(run(1, 3));
    const other = restart(resetting);
    other.store.record(run(2, 4));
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
    offline.store.record(run(1, 30, daily(today - 1)));
    home.store.reset(NOW + 10);
    offline.store.record(run(20, 6));
    offline.store.record(run(21, 0, daily(today + 2)));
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
    window.store.record(run(1, 3));
    window.store.record(run(2, 4));
    const before = window.store.ledger;
    window.store.reset(NOW + 10);
    const elsewhere = restart(window);
    window.store.record(run(20, 1));
    assert.equal(window.store.import(before), true);
    assert.equal(window.store.import(before), false);
    overwrite(window, elsewhere);
    assert.deepEqual(scoresOf(elsewhere.store.ledger), [4, 3, 1]);
    assert.equal(played(elsewhere), 3);
  });
});

describe('the size of the store', () => {
  function fullest(hasHints: (game: string) => boolean) {
    let n = 0;
    const runs = EVERY_TABLE.flatMap((table) =>
      Array.from({ length: 15 }, (_, place) =>
        run(++n, place === 10 ? 2 ** 50 : 999_999_000 + place, {
          ...table,
          day: 99_000 + place,
          moves: place === 10 ? 10_000 : 2 ** 50,
          image: '"\\猫\u0001'.repeat(60) + 'x'.repeat(60),
          unranked: place > 10 && hasHints(table.game),
        }),
      ),
    );
    let ledger = EMPTY;
    for (let writer = 0; writer < 20; writer++) {
      const counted = Array.from({ length: 50 }, (_, game) => run(++n, 0, EVERY_TABLE[game * 3]));
      ledger = record(ledger, counted, `${100_000_000 + writer}-zzzzzz`);
    }
    const years = Array.from({ length: 4000 }, (_, day) => 90_000 + day);
    const days = collectDays([...CHALLENGE_GAMES, TRAVEL].map((game) => [game, years]));
    runs.push(
      ...runs.flatMap((entry) => {
        const noted = { campaign: { levels: 3 }, challenge: { medal: 3 } }[entry.mode];
        const notes = noted ? notesOf([], entry, noted, true) : [];
        return notes.map((note) => ({ ...note, score: entry.score }));
      }),
    );
    const window = openStore();
    window.store.import(knownPart({ ...ledger, days, entries: keepBest(runs) }));
    return window;
  }

  it('stays under 130 KB with every table full of the longest values', () => {
    for (const hasHints of [(game) => GAMES[game]?.isTurnBased, () => true]) {
      const { store, memory } = fullest(hasHints);
      assert.ok(store.ledger.entries.length > 1500);
      assert.deepEqual(memory.state[SYNCED_KEY], encode(store.ledger));
      assert.ok(jsonBytes(memory.state) < 130_000, `${jsonBytes(memory.state)} bytes`);
    }
  });

  it('backs up the best of every table, then the newest runs, where not all of it fits', () => {
    const { ledger } = fullest(() => false).store;
    const backup = fitBackup(ledger, 33_000);
    const bests = ({ entries }) => tablesOf(entries).map(([best]) => best);
    const newest = ({ entries }) => entries.toSorted(byNewest).slice(0, 100);
    assert.deepEqual(bests(backup), bests(ledger));
    assert.deepEqual(newest(backup), newest(ledger));
    assert.ok(jsonBytes(encode(backup)) <= 33_000);
  });
});
