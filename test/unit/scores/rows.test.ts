import assert from 'node:assert/strict';
import { after, before, describe, it } from 'mocha';
import { dayOf, ownTimeZone, useTimeZone } from '../../../src/common/calendar';
import { EMPTY } from '../../../src/scores/ledger';
import { decode, encode } from '../../../src/scores/format';
import { knownPart } from '../../../src/scores/scoreFile';
import { sidebarRows } from '../../../src/scores/rows';
import { daily, ledgerOf, PUZZLE, run } from './samples';

const NOON = new Date(2027, 2, 10, 12);
const TODAY = dayOf(NOON);
const daysAgo = (days: number) => NOON.getTime() / 1000 - days * 86_400;
const gameRow = (game, ...runs) =>
  sidebarRows(ledgerOf(...runs), NOON, 'en').find(({ id }) => id === game);
const outline = (row, depth = 0) => [
  `${'  '.repeat(depth)}${row.label} | ${row.details.join(' · ')}`,
  ...row.children.flatMap((child) => outline(child, depth + 1)),
];

describe('the scores in the sidebar', () => {
  before(() => useTimeZone(ownTimeZone()));
  after(() => useTimeZone(undefined));

  it('have no row for a game with no score', () => {
    assert.deepEqual(sidebarRows(EMPTY, NOON, 'en'), []);
    const rows = sidebarRows(ledgerOf(run(1, 0, { game: 'trail' }), run(2, 4)), NOON, 'en');
    assert.deepEqual(
      rows.map(({ spoken }) => spoken),
      ['Racer, Best 4, 1 played'],
    );
  });

  it('leave a long name to the tooltip', () => {
    const image = '会議の写真と資料のまとめ.jpg';
    const [entry] = gameRow('puzzle', run(1, 900, { ...PUZZLE, image }, daysAgo(0))).children[0]
      .children;
    assert.deepEqual(entry.details, ['Today']);
    assert.ok(entry.spoken.includes(image));
  });

  it('name the mode of a best where another mode shows a higher one', () => {
    const snake = (n, score, mode) => run(n, score, { game: 'snake', mode });
    const row = gameRow(
      'snake',
      snake(1, 3, 'normal.medium.solid'),
      snake(2, 8, 'slow.small.wrap'),
    );
    assert.equal(outline(row)[0], '3 · Snake | Standard · 2 played');
  });

  it('tell a won campaign from an abandoned one, and claim neither of an older one', () => {
    const runs = [2, 3, undefined].map((levels, n) =>
      run(n, 90 - 10 * n, { game: 'puzzle', mode: 'campaign', levels }),
    );
    const ledger = knownPart(decode(encode(ledgerOf(...runs))).ledger);
    const puzzle = sidebarRows(ledger, NOON, 'en').find(({ id }) => id === 'puzzle');
    assert.deepEqual(
      puzzle.children[0].children.map(({ details }) => details.slice(1)),
      [['2 of 3 levels'], ['won'], []],
    );
  });

  it('show tables by input with their dates, and the daily bests', () => {
    const racer = gameRow(
      'racer',
      run(1, 12, { input: 'hand' }, daysAgo(400)),
      run(2, 30, {}, daysAgo(5)),
      run(3, 20, {}, daysAgo(0)),
      run(4, 99, daily(TODAY - 1), daysAgo(1)),
      run(5, 8, daily(TODAY), daysAgo(0)),
    );
    assert.deepEqual(outline(racer), [
      '30 · Racer | Standard · 5 played',
      '  12 · Standard | Hand',
      '    12 | Feb 3, 2026',
      '  30 · Standard | Keys',
      '    30 | Mar 5',
      '    20 | Today',
      '  8 · Daily challenge | Keys',
      '    8 | Today',
      '    99 | Yesterday',
    ]);
    assert.match(racer.children[1].children[1].spoken, /^Place 2: 20, March 10, 2027 at 12:00/);
    assert.deepEqual(racer.children[2].plays, { game: 'racer', variation: 'daily' });
  });

  it('show times with moves and pictures, and name a mode that is not the default', () => {
    const solved = (n, time, moves, rest = {}) =>
      run(n, time, { ...PUZZLE, moves, image: `${n}.png`, ...rest }, daysAgo(0));
    const puzzle = gameRow(
      'puzzle',
      solved(1, 12_300, 13),
      solved(2, 65_000, 9),
      solved(3, 900, 1, { unranked: true }),
    );
    assert.deepEqual(outline(puzzle), [
      '0:12.3 · Picture Puzzle | 3×3, Swap',
      '  0:12.3 · 3×3, Swap | Mouse',
      '    0:12.3 | Today · 13 moves · 1.png',
      '    1:05.0 | Today · 9 moves (fewest)',
      '    0:00.9 | Today · no record · 1 move',
    ]);
  });

  it('do not call an unranked result the best', () => {
    const puzzle = gameRow('puzzle', run(1, 900, { ...PUZZLE, unranked: true }));
    assert.match(puzzle.spoken, /^Picture Puzzle, Latest 0:00.9/);
  });
});
