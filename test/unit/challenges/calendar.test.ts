import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import { dayOf, formatDay, useTimeZone } from '../../../src/common/calendar';
import { moveToTimeZone } from '../../../src/scores/timeZone';
import { decode, encode } from '../../../src/scores/format';
import { sidebarRows } from '../../../src/scores/rows';
import { knownPart } from '../../../src/scores/scoreFile';
import { standingsOf } from '../../../src/scores/standings';
import { openStore, result } from '../scores/samples';

/** Los Angeles and Tokyo. */
const [WEST, EAST] = [7 * 60, -9 * 60];
/** 23:28 in Los Angeles. */
const lateOn = (date) => new Date(`2026-06-${date}T23:28-07:00`);

function player() {
  const { store } = openStore();
  let n = 0;
  const enter = (now, rest, goesOn = false) => {
    const part = { mode: 'challenge', day: dayOf(now), medal: 0 };
    const earned = result(goesOn ? n : ++n, 5, { ...part, ...rest });
    store.enter([{ result: earned, at: Math.floor(now / 1000), standing: 'open' }]);
  };
  return { store, enter, standings: (now) => standingsOf(store.ledger, 'racer', dayOf(now)) };
}

describe('the player’s calendar', () => {
  afterEach(() => useTimeZone(undefined));

  it('is the page’s, wherever the host is', () => {
    const dates = [WEST, 0, EAST].map((zone) => (useTimeZone(zone), formatDay(dayOf(lateOn(10)))));
    assert.deepEqual(dates, ['2026-06-10', '2026-06-11', '2026-06-11']);
    useTimeZone(undefined);
    assert.equal(dayOf(new Date(2026, 11, 25, 23, 59)), 20_812);
  });

  it('keeps a streak over a journey to the east that skips a date, and back', () => {
    const { store, enter, standings } = player();
    useTimeZone(WEST);
    enter(lateOn(10), { game: 'classic', mode: 'daily', medal: undefined });
    enter(lateOn(11), { game: 'puzzle' });
    moveToTimeZone(store, EAST, lateOn(12));
    assert.equal(standings(lateOn(12)).streak, 2);
    enter(lateOn(12));
    moveToTimeZone(store, WEST, lateOn(12));
    assert.deepEqual(
      [12, 13, 14, 15].map((date) => standings(lateOn(date)).streak),
      [3, 3, 3, 0],
    );
    assert.deepEqual(knownPart(decode(encode(store.ledger)).ledger), store.ledger);
  });

  it('has the streak again once a clock that jumped is put right', () => {
    const { enter, standings } = player();
    for (const now of [
      lateOn(10),
      lateOn(11),
      new Date('2099-01-01'),
      new Date('2001-01-01'),
      lateOn(12),
    ])
      enter(now);
    assert.equal(standings(lateOn(12)).streak, 3);
  });

  it('counts each day’s tries once, of any input, and keeps its best medal', () => {
    const { store, enter, standings } = player();
    const now = lateOn(10);
    enter(now);
    enter(now, { score: 30, medal: 2 }, true);
    enter(now, { input: 'hand', medal: 1 });
    enter(now, { score: 99, unranked: true });
    const { tries, bests } = standings(now);
    assert.deepEqual([tries.count, tries.medal, bests.map(({ score }) => score)], [3, 2, [5, 30]]);
    assert.equal(
      sidebarRows(store.ledger, now, 'en')[0].spoken,
      "Today's challenge, 1-day streak, 1 of 3 parts, Silver",
    );
    assert.equal(standings(lateOn(11)).tries, undefined);
  });
});
