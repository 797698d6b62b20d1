import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { clueOf, deduce } from '../../../webview/games/nonogram/rules/lineLogic';
import { cluesOf } from '../../../webview/games/nonogram/rules/lines';
import { solve } from '../../../webview/games/nonogram/rules/solver';
import { byLineLogic, runsOf, whatHolds } from './reference';

const setOf = (line: string, mark: string) =>
  [...line].reduce((set, cell, at) => set | (Number(cell === mark) << at), 0);
const lineOf = (marks: string, length: number) =>
  fc.string({ unit: fc.constantFrom(...marks), minLength: length, maxLength: length });

describe('line logic', () => {
  it('finds just what holds in every way to fit a clue, and knows when there is none', () => {
    const cases = fc
      .integer({ min: 1, max: 20 })
      .chain((size) => fc.tuple(lineOf('##x', size), lineOf('......##x', size)));
    fc.assert(
      fc.property(cases, ([answer, known]) => {
        const clue = clueOf(setOf(answer, '#'));
        assert.deepEqual(clue, runsOf(answer));
        const found = deduce(clue, known.length, {
          filled: setOf(known, '#'),
          empty: setOf(known, 'x'),
        });
        const holds = whatHolds(clue, known);
        assert.deepEqual(
          found && [found.filled, found.empty],
          holds && [setOf(holds, '#'), setOf(holds, 'x')],
        );
      }),
      { seed: 25, numRuns: 3000 },
    );
  });

  it('gets as far in a grid as a solver that tries every way', () => {
    fc.assert(
      fc.property(lineOf('#x', 100), (grid) => {
        const clues = cluesOf(10, (place) => grid[place] === '#');
        const { cells, isFair } = solve(clues);
        const found = cells.map((cell) => (cell === undefined ? '.' : cell ? '#' : 'x')).join('');
        assert.deepEqual([found, isFair], [byLineLogic(clues), found === grid]);
      }),
      { seed: 25, numRuns: 100 },
    );
  });
});
