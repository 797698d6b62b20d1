import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import {
  applyMove,
  isSolvable,
  isSolved,
  stepsBetween,
} from '../../../webview/games/puzzle/rules/board';
import { parOf, solve } from '../../../webview/games/puzzle/rules/solver/solve';
import { placesOf } from '../../../webview/base/grid';
import { fewestMoves, mostMoves } from './reference';
import { anyDeal, deal, looksFrom, MODES, seeded, seeds } from './support';

const PAR = { swap: 9, slide: 22 };
const LOGOS = [
  'aaaabaaaa',
  'baaaaaaaa',
  'aaaaaaaab',
  'aaabcdaaa',
  'ababababa',
  'abacdeafa',
  'aaabbbccc',
];
const anyOrder = fc.shuffledSubarray(placesOf(3), { minLength: 9 });

describe('Puzzle deals', () => {
  for (const kind of MODES) {
    it(`needs exactly ${PAR[kind]} moves at best for every 3×3 ${kind} deal`, () => {
      fc.assert(
        fc.property(seeds, (seed) => assert.equal(fewestMoves(deal(3, kind, seed)), PAR[kind])),
        seeded(25),
      );
    });

    it(`finds a breadth-first search's par from any ${kind} position`, () => {
      for (const kinds of ['abcdefghi', ...LOGOS]) {
        const dealt = deal(3, kind, 1, looksFrom(kinds));
        const boards = anyOrder.map((tiles) => ({ ...dealt, tiles })).filter(isSolvable);
        fc.assert(
          fc.property(boards, (board) => assert.equal(parOf(board), fewestMoves(board))),
          seeded(15),
        );
      }
    });

    it(`deals a logo to ${kind} at par, or as far from solved as it allows`, () => {
      for (const kinds of LOGOS) {
        for (const seed of [1, 2, 3]) {
          const board = deal(3, kind, seed, looksFrom(kinds));
          assert.equal(fewestMoves(board), Math.min(PAR[kind], mostMoves(board)), kinds);
        }
      }
    });

    for (const size of [3, 4, 5, 6]) {
      it(`deals ${size}×${size} to ${kind} solvable, and never looking solved`, () => {
        fc.assert(
          fc.property(anyDeal(size, kind), (board) => {
            assert.deepEqual(
              board.tiles.toSorted((a, b) => a - b),
              placesOf(size),
            );
            assert.ok(!isSolved(board));
            const moves = solve(board);
            const solved = moves.reduce((before, move) => {
              assert.equal(stepsBetween(size, move.from, move.to), 1);
              if (kind === 'slide') assert.equal(before.tiles[move.to], board.gap);
              return applyMove(before, move);
            }, board);
            assert.ok(isSolved(solved));
          }),
          seeded(12),
        );
      });
    }
  }

  it('finds par for the hardest positions there are', () => {
    assert.equal(parOf({ ...deal(3, 'swap', 1), tiles: placesOf(3).reverse() }), 16);
    assert.equal(parOf({ ...deal(3, 'slide', 1), tiles: [7, 5, 6, 1, 4, 3, 2, 8, 0] }), 31);
  });

  it('tells the sliding positions that a search can reach from those that it cannot', () => {
    const dealt = deal(3, 'slide', 1);
    fc.assert(
      fc.property(anyOrder, (tiles) => {
        const board = { ...dealt, tiles };
        assert.equal(isSolvable(board), fewestMoves(board) !== undefined);
      }),
      seeded(200),
    );
  });

  it('scatters every larger deal of a size equally far', () => {
    for (const [size, steps] of [
      [4, 40],
      [5, 80],
      [6, 140],
    ] as const) {
      for (const seed of [1, 2, 3]) {
        const away = deal(size, 'swap', seed).tiles.map((tile, place) =>
          stepsBetween(size, tile, place),
        );
        assert.equal(
          away.reduce((sum, each) => sum + each),
          steps,
        );
      }
    }
  });

  it('deals the one tile with something on it into the far corner', () => {
    assert.equal(deal(4, 'swap', 1, looksFrom('baaaaaaaaaaaaaaa')).tiles.indexOf(0), 15);
  });

  it('never leaves out the one tile with something on it', () => {
    assert.equal(deal(3, 'slide', 1, looksFrom('aaaaaaaab')).gap, 7);
    const board = deal(4, 'slide', 1, looksFrom('aaaaaaaaaaaaaaab'));
    assert.equal(board.gap, 14);
    assert.ok(isSolved(solve(board).reduce(applyMove, board)));
  });

  it('deals the same from the same seed, and differently from another', () => {
    for (const size of [3, 5]) {
      assert.deepEqual(deal(size, 'slide', 7), deal(size, 'slide', 7));
      assert.notDeepEqual(deal(size, 'slide', 7), deal(size, 'slide', 8));
    }
  });
});
