import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { isSolved } from '../../../webview/games/puzzle/rules/board';
import { cellOf, centreOf, placesOf } from '../../../webview/base/grid';
import { cue } from '../../../webview/games/puzzle/narration';
import { stepsBetween } from '../../../webview/games/puzzle/rules/board';
import { rules } from '../../../webview/games/puzzle/rules';
import { movesMade, shownHint, type State } from '../../../webview/games/puzzle/rules/state';
import { positionsOf } from '../../../webview/games/puzzle/view/positions';
import { DIRECTIONS } from '../../../webview/base/geometry';
import { placesOf } from '../../../webview/base/grid';
import { fewestMoves } from './reference';
import {
  act,
  anyDeal,
  click,
  deal,
  followHint,
  looksFrom,
  MODES,
  playing,
  seeded,
} from './support';

const looks = placesOf(3);
const swapping = playing({ size: 3, looks, tiles: [1, 2, 0, 3, 4, 5, 6, 7, 8] });
const sliding = playing({ size: 3, looks, tiles: [0, 1, 2, 4, 6, 5, 3, 7, 8], gap: 8 });

const grab = (state: State, x: number, y: number) => act(state, { type: 'grab', at: { x, y } });
const drop = (state: State, x: number, y: number) => act(state, { type: 'drop', at: { x, y } });
const order = ({ board }: State) => board.tiles.join('');

/** Steps and picks at the cursor, which make a move every so often. */
const wandering = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 10, maxLength: 40 });
const wander = (state: State, direction: (typeof DIRECTIONS)[number]) => {
  const stepped = act(state, { type: 'step', direction });
  return click(stepped, stepped.cursor);
};

describe('Puzzle play', () => {
  it('selects, deselects, reselects and swaps', () => {
    assert.equal(click(swapping, 4).selected, 4);
    assert.equal(click(swapping, 4, 4).selected, undefined);
    assert.equal(click(swapping, 4, 8).selected, 8);
    const swapped = click(swapping, 4, 7);
    assert.deepEqual(
      [order(swapped), swapped.selected, movesMade(swapped)],
      ['120375648', undefined, 1],
    );
  });

  it('does not take the end of a row and the start of the next for neighbours', () => {
    assert.equal(order(click(swapping, 2, 3)), order(swapping));
    assert.equal(act(click(swapping, 2), { type: 'step', direction: 'right' }).cursor, 2);
  });

  it('slides a whole run with one click, and counts each tile of it', () => {
    const slid = click(sliding, 2);
    assert.deepEqual([order(slid), movesMade(slid)], ['018462375', 2]);
    assert.equal(order(click(sliding, 4, 8)), order(sliding));
  });

  it('swaps by a drag onto a neighbour, even past the rim', () => {
    const held = grab(swapping, 1.5, 1.5);
    assert.equal(order(drop(held, 2.2, 1.7)), '120354678');
    assert.equal(order(drop(held, 3.4, 1.5)), '120354678');
  });

  it('walks a tile that is dragged far along the line of the drag, with a move for each step', () => {
    const held = grab(swapping, 0.5, 0.5);
    const way = (x, y) => drop(held, x, y).done.map(({ to }) => to);
    assert.deepEqual(
      [way(2.5, 0.5), way(2.5, 1.5), way(1.9, 1.1), way(1.1, 1.9)],
      [
        [1, 2],
        [1, 4, 5],
        [1, 4],
        [3, 4],
      ],
    );
    for (let from = 0; from < 9; from++) {
      for (let to = 0; to < 9; to++) {
        const [start, end] = [centreOf(3, from), centreOf(3, to)];
        const holding = grab(swapping, start.x, start.y);
        const { board, done } = drop(holding, end.x, end.y);
        assert.deepEqual(
          [board.tiles[to], done.length],
          [swapping.board.tiles[from], stepsBetween(3, from, to)],
        );
        const shown = board.tiles.map((tile) => positionsOf(holding, end).spots[tile]);
        assert.deepEqual(
          shown,
          placesOf(3).map((place) => cellOf(3, place)),
        );
      }
    }
    assert.match(cue(held, drop(held, 2.5, 1.5)).announcement, /^Walked tile 2 to row 2, column 3/);
  });

  it('takes a press that slips over an edge for a click', () => {
    const slipped = drop(grab(swapping, 0.98, 0.5), 1.03, 0.5);
    assert.deepEqual([order(slipped), slipped.selected], [order(swapping), 0]);
  });

  it('slides by a drag towards the gap only', () => {
    assert.equal(order(drop(grab(sliding, 1.5, 2.5), 2.4, 2.5)), '012465387');
    assert.equal(order(drop(grab(sliding, 1.5, 2.5), 0.4, 2.5)), order(sliding));
  });

  it('draws a drag before it is a move', () => {
    const carried = positionsOf(grab(swapping, 1.5, 1.5), { x: 2.25, y: 1.5 });
    assert.deepEqual(
      [carried.spots[4], carried.spots[5]],
      [
        { x: 1.75, y: 1 },
        { x: 1, y: 1 },
      ],
    );
    const pushed = positionsOf(grab(sliding, 0.5, 2.5), { x: 1, y: 0 });
    assert.deepEqual(
      [pushed.spots[3], pushed.spots[7]],
      [
        { x: 0.5, y: 2 },
        { x: 1.5, y: 2 },
      ],
    );
  });

  it('lets go of a tile at a pause', () => {
    assert.equal(order(drop(rules.release!(grab(swapping, 1.5, 1.5)), 2.5, 1.5)), order(swapping));
  });

  it('ends a peek with a click that moves nothing', () => {
    const peeking = act(sliding, { type: 'peek' });
    const clicked = drop(grab(peeking, 1.5, 2.5), 1.5, 2.5);
    assert.deepEqual(
      [peeking.peeking, clicked.peeking, order(clicked)],
      [true, false, order(sliding)],
    );
  });

  it('is won as soon as it looks solved', () => {
    const logo = { size: 3, looks: looksFrom('aaaabaaaa'), tiles: [8, 7, 6, 4, 5, 3, 2, 1, 0] };
    assert.equal(rules.outcome(playing(logo)), undefined);
    assert.equal(rules.outcome(click(playing(logo), 3, 4)), 'won');
    assert.equal(rules.outcome(click(playing({ ...logo, gap: 5 }), 3)), 'won');
  });

  it('forgets what could be redone once another move is made', () => {
    const branched = click(act(click(swapping, 4, 7), { type: 'undo' }), 3, 4);
    assert.equal(order(act(branched, { type: 'redo' })), order(branched));
  });

  for (const kind of MODES) {
    it(`hints the shortest way at 3×3 to ${kind}`, () => {
      let state = playing(deal(3, kind, 5));
      for (let left = fewestMoves(state.board)!; left > 0; left--) state = followHint(state);
      assert.equal(rules.outcome(state), 'won');
    });

    for (const size of [3, 4, 5, 6]) {
      it(`solves ${size}×${size} to ${kind} by hints, wherever the player strays between them`, () => {
        fc.assert(
          fc.property(anyDeal(size, kind), wandering, (board, walk) => {
            let state = walk.reduce(wander, followHint(playing(board)));
            for (let hints = 0; !isSolved(state.board); hints++) {
              assert.ok(hints < 5 * size ** 3, 'the hints go on for too long');
              state = followHint(state);
            }
          }),
          seeded(6),
        );
      });

      it(`undoes and redoes every ${kind} move at ${size}×${size}`, () => {
        fc.assert(
          fc.property(anyDeal(size, kind), wandering, (board, walk) => {
            const kept = ({ board, done }: State) => ({ board, done });
            let state = playing(board);
            const history = [kept(state)];
            for (const direction of walk) {
              const next = wander(state, direction);
              if (isSolved(next.board)) break;
              if (next.board !== state.board) history.push(kept(next));
              state = next;
            }
            for (const earlier of history.toReversed().slice(1)) {
              assert.deepEqual(kept((state = act(state, { type: 'undo' }))), earlier);
            }
            assert.deepEqual(act(state, { type: 'undo' }), state);
            for (const later of history.slice(1)) {
              assert.deepEqual(kept((state = act(state, { type: 'redo' }))), later);
            }
          }),
          seeded(6),
        );
      });
    }
  }

  it('takes a hint away with the next move, and leaves finished rows alone', () => {
    const tiles = [0, 1, 2, 3, 4, 5, 6, 7, 10, 8, 9, 11, 12, 13, 14, 15];
    const hinted = act(playing({ size: 4, looks: placesOf(4), tiles, gap: 15 }), { type: 'hint' });
    assert.ok(hinted.plan.length > 0 && hinted.plan.every(({ from }) => from >= 8));
    assert.equal(shownHint(click(hinted, 3)), undefined);
  });
});
