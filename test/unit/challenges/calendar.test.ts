import assert from 'node:assert/strict';
import fc from 'fast-check';
import { afterEach, describe, it } from 'mocha';
import { dayOf, formatDay, msUntilMidnight, useTimeZone } from '../../../src/common/calendar';
import { challengeOn, partOn } from '../../../src/common/challenge';
import { moveToTimeZone } from '../../../src/scores/timeZone';
import { decode, encode } from '../../../src/scores/format';
import { sidebarRows } from '../../../src/scores/rows';
import { knownPart } from '../../../src/scores/scoreFile';
import { standingsOf } from '../../../src/scores/standings';
import { openStore, result } from '../scores/samples';

const [WEST, EAST] = ['America/Los_Angeles', 'Asia/Tokyo'];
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
  const standings = (now) => standingsOf(store.ledger, 'racer', dayOf(now));
  const streak = (now) => challengeOn(standings(now).challenge, dayOf(now)).streak;
  const dates = (now) =>
    sidebarRows(store.ledger, now, 'en')[0].children[0].children.map(({ details }) => details[0]);
  return { store, enter, standings, streak, dates };
}

describe('the player’s calendar', () => {
  afterEach(() => useTimeZone(undefined));

  it('is the page’s, wherever the host is', () => {
    const dates = [WEST, 'UTC', EAST].map(
      (zone) => (useTimeZone(zone), formatDay(dayOf(lateOn(10)))),
    );
    assert.deepEqual(dates, ['2026-06-10', '2026-06-11', '2026-06-11']);
    useTimeZone(undefined);
    assert.equal(dayOf(new Date(2026, 11, 25, 23, 59)), 20_812);
  });

  it('keeps the streak on the evening when the clocks have gone back', () => {
    const { enter, streak } = player();
    useTimeZone(WEST);
    enter(new Date('2026-10-31T20:00-07:00'));
    const evening = new Date('2026-11-01T23:30-08:00');
    assert.deepEqual([formatDay(dayOf(evening)), streak(evening)], ['2026-11-01', 1]);
    enter(evening);
    assert.equal(streak(evening), 2);
  });

  it('knows when the day ends, also where the clocks change at midnight', () => {
    const zones = [
      WEST,
      'America/Havana',
      'America/Santiago',
      'Australia/Lord_Howe',
      'Asia/Beirut',
    ];
    const changes = ['03-08', '03-29', '04-05', '09-06', '10-04', '10-25', '11-01'];
    const check = (zone, date, minutes) => {
      useTimeZone(zone);
      const now = new Date(Date.parse(`2026-${date}`) + 60_000 * minutes);
      const days = [-1, 0].map((ms) => dayOf(new Date(+now + msUntilMidnight(now) + ms)));
      assert.deepEqual(days, [dayOf(now), dayOf(now) + 1]);
    };
    const minutes = fc.integer({ min: -2000, max: 2000 });
    const property = fc.property(
      fc.constantFrom(...zones),
      fc.constantFrom(...changes),
      minutes,
      check,
    );
    fc.assert(property, { seed: 23, numRuns: 500 });
  });

  it('says Today of a score until the player’s midnight, and not while it knows no zone', () => {
    const { enter, dates } = player();
    useTimeZone(WEST);
    enter(lateOn(10));
    assert.deepEqual(dates(lateOn(10)), ['Today']);
    assert.deepEqual(dates(new Date('2026-06-11T00:00-07:00')), ['Yesterday']);
    useTimeZone(undefined);
    assert.deepEqual(dates(lateOn(10)), ['Jun 10']);
  });

  it('keeps a streak over a journey to the east that skips a date, and back', () => {
    const { store, enter, streak } = player();
    useTimeZone(WEST);
    enter(lateOn(10), { game: 'classic', mode: 'daily', medal: undefined });
    enter(lateOn(11), { game: 'puzzle' });
    moveToTimeZone(store, EAST, lateOn(12));
    assert.equal(streak(lateOn(12)), 2);
    enter(lateOn(12));
    moveToTimeZone(store, WEST, lateOn(12));
    assert.deepEqual(
      [12, 13, 14, 15].map((date) => streak(lateOn(date))),
      [3, 3, 3, 0],
    );
    assert.deepEqual(knownPart(decode(encode(store.ledger)).ledger), store.ledger);
  });

  it('has the streak again once a clock that jumped is put right', () => {
    const { enter, streak } = player();
    for (const now of [
      lateOn(10),
      lateOn(11),
      new Date('2099-01-01'),
      new Date('2001-01-01'),
      lateOn(12),
    ])
      enter(now);
    assert.equal(streak(lateOn(12)), 3);
  });

  it('counts each day’s tries once, of any input, and keeps its best medal', () => {
    const { enter, standings } = player();
    const now = lateOn(10);
    enter(now);
    enter(now, { score: 30, medal: 2 }, true);
    enter(now, { input: 'hand', medal: 1 });
    enter(now, { score: 99, unranked: true });
    const { challenge, bests } = standings(now);
    const { tries, medal, score } = partOn(challenge, 'racer', dayOf(now));
    assert.deepEqual([tries, medal, score, bests.map(({ score }) => score)], [3, 2, 30, [5, 30]]);
    assert.equal(partOn(challenge, 'racer', dayOf(lateOn(11))).tries, 0);
  });
});
