import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { dayOf } from '../../../src/common/deal';
import { EMPTY } from '../../../src/scores/ledger';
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

describe('the sidebar', () => {
  it('has no rows before the first game, and a row for every game after it', () => {
    assert.deepEqual(sidebarRows(EMPTY, NOON, 'en'), []);
    assert.deepEqual(
      sidebarRows(ledgerOf(run(1, 0)), NOON, 'en').map(({ spoken }) => spoken),
      [
        'Snake, Not played yet',
        'Snake (Classic), Not played yet',
        'Snake (Trail), Not played yet',
        'Picture Puzzle, Not played yet',
        'Racer, 1 played',
      ],
    );
  });

  it('shows tables by input with their dates, the daily bests and the streak', () => {
    const racer = gameRow(
      'racer',
      run(1, 12, { input: 'hand' }, daysAgo(400)),
      run(2, 30, {}, daysAgo(5)),
      run(3, 20, {}, daysAgo(0)),
      run(4, 99, daily(TODAY - 1), daysAgo(1)),
      run(5, 8, daily(TODAY), daysAgo(0)),
    );
    assert.deepEqual(outline(racer), [
      'Racer | Best 30 · 5 played',
      '  Standard · Hand | Best 12',
      '    12 | Rank 1 · Feb 3, 2026',
      '  Standard · Keys | Best 30',
      '    30 | Rank 1 · Mar 5',
      '    20 | Rank 2 · Today',
      '  Daily challenge · Keys | Today 8',
      '    8 | Today',
      '    99 | Yesterday',
      '  Streak: 2 days | Longest 2 days',
    ]);
    assert.match(racer.children[1].children[1].spoken, /^Place 2: 20, March 10, 2027 at 12:00/);
    assert.deepEqual(racer.children[2].plays, { game: 'racer', variation: 'daily' });
  });

  it('shows times with moves and pictures, and names a mode that is not the default', () => {
    const solved = (n, time, moves, rest = {}) =>
      run(n, time, { ...PUZZLE, moves, image: `${n}.png`, ...rest }, daysAgo(0));
    const puzzle = gameRow(
      'puzzle',
      solved(1, 12_300, 13),
      solved(2, 65_000, 9),
      solved(3, 900, 1, { unranked: true }),
    );
    assert.deepEqual(outline(puzzle), [
      'Picture Puzzle | Best 0:12.3 · 3×3, Swap · 3 played',
      '  3×3, Swap · Mouse | Best 0:12.3 · 13 moves · 1.png',
      '    0:12.3 | Rank 1 · 13 moves · 1.png · Today',
      '    1:05.0 | Rank 2 · 9 moves (fewest) · 2.png · Today',
      '    0:00.9 | no record · 1 move · 3.png · Today',
    ]);
  });

  it('does not call an unranked result the best', () => {
    const puzzle = gameRow('puzzle', run(1, 900, { ...PUZZLE, unranked: true }));
    assert.equal(puzzle.details[0], 'Latest 0:00.9');
  });
});
