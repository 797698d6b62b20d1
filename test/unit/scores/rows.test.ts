import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { dayOf } from '../../../src/common/calendar';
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

describe('the sidebar', () => {
  it('leads with the challenge, and tells a new user what each game is', () => {
    assert.deepEqual(
      sidebarRows(EMPTY, NOON, 'en').map(({ spoken }) => spoken),
      [
        "Today's challenge, Start a streak",
        'Snake, By hand, on a grid',
        'Snake (Classic), By keys',
        'Snake (Trail), Hand or mouse',
        'Picture Puzzle, Your images',
        'Jigsaw, 12 to 300 pieces',
        'Racer, Dodge on LEDs',
      ],
    );
    assert.equal(gameRow('racer', run(1, 0)).details[1], '1 played');
  });

  it('has one streak for the challenges of both games', () => {
    const classic = (n, day) => run(n, 1, { game: 'classic', ...daily(day) });
    const played = [9, 8, 7].map((ago) => classic(ago, TODAY - ago));
    const { details } = gameRow(
      'challenge',
      ...played,
      classic(1, TODAY - 2),
      run(2, 5, daily(TODAY - 1)),
    );
    assert.deepEqual(details, ['2-day streak', 'Not played today', 'Longest 3 days']);
  });

  it('names the mode of its best where another mode shows a higher one', () => {
    const snake = (n, score, mode) => run(n, score, { game: 'snake', mode });
    const row = gameRow(
      'snake',
      snake(1, 3, 'normal.medium.solid'),
      snake(2, 8, 'slow.small.wrap'),
    );
    assert.deepEqual(row.details.slice(1, 3), ['Best 3', 'Standard']);
  });

  it('tells a won campaign from an abandoned one, and claims neither of an older one', () => {
    const runs = [2, 3, undefined].map((levels, n) =>
      run(n, 90 - 10 * n, { game: 'puzzle', mode: 'campaign', levels }),
    );
    const ledger = knownPart(decode(encode(ledgerOf(...runs))).ledger);
    const puzzle = sidebarRows(ledger, NOON, 'en').find(({ id }) => id === 'puzzle');
    assert.deepEqual(puzzle.details.slice(1, 4), ['Best 90', '2 of 3 levels', '3 played']);
    assert.deepEqual(
      puzzle.children[0].children.map(({ details }) => details.slice(1, -1)),
      [['2 of 3 levels'], ['won'], []],
    );
  });

  it('shows tables by input with their dates, and the daily bests', () => {
    const racer = gameRow(
      'racer',
      run(1, 12, { input: 'hand' }, daysAgo(400)),
      run(2, 30, {}, daysAgo(5)),
      run(3, 20, {}, daysAgo(0)),
      run(4, 99, daily(TODAY - 1), daysAgo(1)),
      run(5, 8, daily(TODAY), daysAgo(0)),
    );
    assert.deepEqual(outline(racer), [
      'Racer | Dodge on LEDs · Best 30 · Standard · 5 played',
      '  Standard · Hand | Best 12',
      '    12 | Rank 1 · Feb 3, 2026',
      '  Standard · Keys | Best 30',
      '    30 | Rank 1 · Mar 5',
      '    20 | Rank 2 · Today',
      '  Daily challenge · Keys | Today 8',
      '    8 | Today',
      '    99 | Yesterday',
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
      'Picture Puzzle | Your images · Best 0:12.3 · 3×3, Swap · 3 played',
      '  3×3, Swap · Mouse | Best 0:12.3 · 13 moves · 1.png',
      '    0:12.3 | Rank 1 · 13 moves · 1.png · Today',
      '    1:05.0 | Rank 2 · 9 moves (fewest) · 2.png · Today',
      '    0:00.9 | no record · 1 move · 3.png · Today',
    ]);
  });

  it('does not call an unranked result the best', () => {
    const puzzle = gameRow('puzzle', run(1, 900, { ...PUZZLE, unranked: true }));
    assert.equal(puzzle.details[1], 'Latest 0:00.9');
  });
});
