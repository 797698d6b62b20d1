import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { streakOn } from '../../../src/common/challenge';
import { collectDays, currentStreak, longestStreak } from '../../../src/scores/days';
import { EMPTY, merge, record, timesPlayed } from '../../../src/scores/ledger';
import { standingsOf } from '../../../src/scores/standings';
import { triesOn } from '../../../src/scores/tries';
import {
  bestsOf,
  anyLedger,
  anyRun,
  daily,
  ledgerOf,
  PUZZLE,
  run,
  scoresOf,
  SEEDED,
} from './samples';

const count = (length: number) => Array.from({ length }, (_, index) => index + 1);

describe('merging ledgers', () => {
  it('is commutative', () => {
    fc.assert(
      fc.property(anyLedger, anyLedger, (a, b) => assert.deepEqual(merge(a, b), merge(b, a))),
      SEEDED,
    );
  });

  it('is associative', () => {
    fc.assert(
      fc.property(anyLedger, anyLedger, anyLedger, (a, b, c) =>
        assert.deepEqual(merge(merge(a, b), c), merge(a, merge(b, c))),
      ),
      SEEDED,
    );
  });

  it('is idempotent, as importing is', () => {
    fc.assert(
      fc.property(anyLedger, anyLedger, (a, b) => {
        assert.deepEqual(merge(a, a), a);
        assert.deepEqual(merge(merge(a, b), b), merge(a, b));
      }),
      SEEDED,
    );
  });

  it('never lowers a best, a medal or a count', () => {
    const figures = (ledger) => [
      ...['racer', 'puzzle'].flatMap((game) => [
        timesPlayed(ledger, game),
        ...[10, 11, 12].flatMap((day) => {
          const { tries: count, medal } = triesOn(ledger.tries, game, day);
          return [count, medal];
        }),
      ]),
      Math.max(0, ...bestIn(ledger, 'points')),
      -Math.min(99, ...bestIn(ledger, 'times')),
      longestStreak(ledger.days),
    ];
    const bestIn = ({ entries }, ranking) =>
      entries.flatMap(({ kind, score, unranked }) => (kind === ranking && !unranked ? score : []));
    fc.assert(
      fc.property(anyLedger, anyLedger, (a, b) => {
        const merged = figures(merge(a, b));
        for (const part of [a, b])
          figures(part).forEach((figure, at) => assert.ok(merged[at] >= figure, `figure ${at}`));
      }),
      SEEDED,
    );
  });
});

describe('recording a run', () => {
  it('changes nothing the second time', () => {
    fc.assert(
      fc.property(anyLedger, anyRun, (ledger, entry) => {
        const once = record(ledger, [entry], 'w1');
        assert.deepEqual(record(once, [entry], 'w2'), once);
      }),
      SEEDED,
    );
  });

  it('keeps the top ten and counts every run, a score of 0 too', () => {
    const ledger = ledgerOf(...count(15).map((n) => run(n, n - 1)));
    assert.deepEqual(scoresOf(ledger), [14, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
    assert.equal(timesPlayed(ledger, 'racer'), 15);
    assert.deepEqual(ledgerOf(run(1, 0)).entries, []);
  });

  it('keeps the better result of a run that went on', () => {
    const ledger = ledgerOf(run(1, 3), run(1, 8), run(1, 5));
    assert.deepEqual(scoresOf(ledger), [8]);
    assert.equal(timesPlayed(ledger, 'racer'), 1);
  });

  it('ranks times lowest first, and keeps the fewest moves outside the top ten', () => {
    const quick = count(11).map((n) => run(n, n * 1000, { ...PUZZLE, moves: 20 }));
    const ledger = ledgerOf(run(50, 90_000, { ...PUZZLE, moves: 9 }), ...quick);
    assert.equal(ledger.entries.length, 11);
    assert.equal(ledger.entries.at(-1).moves, 9);
    assert.deepEqual(bestsOf(standingsOf(ledger, 'puzzle', 0)), [
      { mode: '3.swap', input: 'mouse', score: 1000 },
    ]);
  });

  it('lists the newest three unranked results beside a full table, and none as a record', () => {
    const ranked = count(10).map((n) => run(n, 5000, { ...PUZZLE, moves: 20 }));
    const hinted = count(4).map((n) => run(20 + n, n, { ...PUZZLE, moves: 2, unranked: true }));
    const ledger = ledgerOf(...ranked, ...hinted);
    assert.deepEqual(scoresOf(ledger).slice(10), [4, 3, 2]);
    assert.deepEqual(bestsOf(standingsOf(ledger, 'puzzle', 0)), [
      { mode: '3.swap', input: 'mouse', score: 5000 },
    ]);
  });

  it('shortens a long image name in the middle, between characters', () => {
    const clipped = (image) => run(1, 1, { ...PUZZLE, image }).image;
    assert.equal(
      clipped('Screenshot of the settings page 2026-12-25 at 10.15.02.png'),
      'Screenshot of the s…25 at 10.15.02.png',
    );
    assert.equal(clipped(`${'🐍'.repeat(100)}.png`), '🐍🐍🐍🐍🐍🐍…🐍🐍.png');
  });

  it('counts the runs of any number of machines', () => {
    const ledger = count(40).reduce((sofar, n) => record(sofar, [run(n, 0)], `w${n}`), EMPTY);
    assert.equal(timesPlayed(ledger, 'racer'), 40);
  });
});

describe('the daily challenge', () => {
  const ledger = ledgerOf(
    run(1, 50, daily(99)),
    run(2, 7, daily(100)),
    run(3, 9, daily(100)),
    run(4, 0, daily(101)),
  );

  it("stands at today's best, not at the best ever", () => {
    assert.deepEqual(bestsOf(standingsOf(ledger, 'racer', 100)), [
      { mode: 'daily', input: 'keys', score: 9 },
    ]);
    assert.deepEqual(bestsOf(standingsOf(ledger, 'racer', 101)), []);
  });

  it('keeps one streak for all games, until a whole day is missed', () => {
    const streakIn = (game, day) => streakOn(standingsOf(ledger, game, day).challenge, day);
    const streaks = [99, 100, 101, 102, 103].map((day) => streakIn('racer', day));
    // A day after today was played further east.
    assert.deepEqual(streaks, [2, 3, 3, 3, 0]);
    assert.equal(streakIn('classic', 101), 3);
  });

  it('joins the days played on two machines', () => {
    const on = (...days) => ledgerOf(...days.map((day) => run(day, 1, daily(day))));
    const days = merge(on(30, 32, 34, 40), on(31, 33, 41)).days;
    assert.equal(longestStreak(days), 5);
    assert.equal(currentStreak(days, 41), 2);
  });

  it('survives a game played with the clock decades ahead', () => {
    const after = record(ledger, [run(9, 1, daily(40_000))], 'writer');
    assert.deepEqual(standingsOf(after, 'racer', 100), standingsOf(ledger, 'racer', 100));
  });

  it('remembers the last 3,200 days of an endless streak', () => {
    assert.equal(collectDays([['racer', count(6399)]]).get('racer').length, 3200);
  });
});
