import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { overlap, unionOf } from '../../../webview/base/area';
import { plus } from '../../../webview/base/geometry';
import { cue } from '../../../webview/games/jigsaw/narration';
import { rules } from '../../../webview/games/jigsaw/rules';
import { cutFor, homeOf, neighboursOf, piecesOf } from '../../../webview/games/jigsaw/rules/cut';
import { pieceAt } from '../../../webview/games/jigsaw/rules/picking';
import {
  areaOf,
  groupOf,
  isPlaced,
  looseGroups,
  percentDone,
  spotOf,
} from '../../../webview/games/jigsaw/rules/state';
import { tableOf } from '../../../webview/games/jigsaw/rules/table';
import { Viewport } from '../../../webview/games/jigsaw/viewport';
import { act, band, beside, cuts, dealOf, drag, games, moves, place, seeded } from './support';

const forEveryState = (check) =>
  fc.assert(
    fc.property(games, (states) => states.forEach(check)),
    seeded(40),
  );
const step = (direction) => ({ type: 'step', direction });

describe('in any game of jigsaw', () => {
  it('only true neighbours join, and every piece is there once', () => {
    let largest = 0;
    forEveryState((state) => {
      for (const { pieces } of state.groups) {
        const reached = new Set([pieces[0]]);
        for (const piece of reached)
          for (const next of neighboursOf(state.cut, piece))
            if (pieces.includes(next)) reached.add(next);
        assert.equal(reached.size, pieces.length);
        largest = Math.max(largest, pieces.length);
      }
      const saved = JSON.parse(JSON.stringify(state));
      assert.deepEqual(v.parse(rules.schema, saved), saved);
    });
    assert.ok(largest >= 8, `${largest}`);
  });

  it('no piece is out of reach: each is on the table, the keys come to it, and hints finish the game', () => {
    fc.assert(
      fc.property(games, (states) => {
        let state = act(states.at(-1), { type: 'letGo' });
        const table = tableOf(state.cut);
        assert.deepEqual(
          unionOf([table, ...state.groups.map((group) => areaOf(state.cut, group))]),
          table,
        );
        const visited = looseGroups(state).map(() => (state = act(state, step('right'))).cursor);
        assert.equal(new Set(visited).size, looseGroups(state).length);
        for (let left = state.groups.length; !rules.outcome(state); left--) {
          assert.ok(left > 0);
          state = act(state, { type: 'hint' });
          assert.equal(pieceAt(state, spotOf(state, state.hint), 0), state.hint);
          state = place(state, state.hint);
        }
      }),
      seeded(40),
    );
  });

  it('undo restores the pieces as they were before any move', () => {
    let undone = 0;
    fc.assert(
      fc.property(games, moves, (states, move) => {
        const before = states.at(-1);
        const after = move(before);
        if (after.done.length <= before.done.length || rules.outcome(after)) return;
        const { groups, done } = act(after, { type: 'undo' });
        assert.deepEqual([groups, done], [before.groups, before.done]);
        undone++;
      }),
      seeded(80),
    );
    assert.ok(undone > 40);
  });

  it('a resize loses nothing: every piece stays in view, or Fit brings it back', () => {
    const sizes = fc.record({
      width: fc.integer({ min: 120, max: 3000 }),
      height: fc.integer({ min: 80, max: 2000 }),
    });
    fc.assert(
      fc.property(games, sizes, sizes, fc.boolean(), (states, first, second, hasZoomed) => {
        const [state, viewport] = [states.at(-1), new Viewport()];
        viewport.follow(state, first);
        if (hasZoomed) viewport.zoom(3, { x: 0, y: 0 });
        viewport.follow(state, second);
        if (hasZoomed) viewport.fit(state);
        const areas = looseGroups(state).map((group) => areaOf(state.cut, group));
        const { x, y, width, height } = viewport.area;
        for (const area of areas)
          assert.ok(
            area.x >= x &&
              area.y >= y &&
              area.x + area.width <= x + width &&
              area.y + area.height <= y + height,
          );
      }),
      seeded(40),
    );
  });
});

describe('a new jigsaw', () => {
  it('has no piece under its lid, and is shown nearly as large as without one', () => {
    const boards = fc.record({
      width: fc.integer({ min: 400, max: 1400 }),
      height: fc.integer({ min: 350, max: 800 }),
    });
    fc.assert(
      fc.property(cuts(), boards, (cut, board) => {
        const state = dealOf(cut, board.width / board.height);
        const [shown, bare] = [new Viewport(), new Viewport()];
        bare.lid = { ...bare.lid, isHidden: true };
        for (const viewport of [shown, bare]) viewport.follow(state, board);
        for (const piece of piecesOf(cut).slice(0, 150))
          assert.ok(!shown.isOnLid(state, shown.toBoard(spotOf(state, piece))));
        assert.ok(shown.scale >= 0.74 * bare.scale);
      }),
      seeded(30),
    );
  });
});

describe('a jigsaw of 4 by 3', () => {
  const dealt = dealOf();

  it('snaps neighbours from near by, and moves them as one', () => {
    const fit = beside(dealt, 1, 0);
    assert.equal(drag(dealt, 1, plus(fit, { x: 221, y: 0 })).groups.length, 12);
    const joined = drag(dealt, 1, plus(fit, { x: 150, y: -150 }));
    assert.deepEqual([groupOf(joined, 1).pieces, spotOf(joined, 1)], [[0, 1], fit]);
    assert.deepEqual(spotOf(place(joined, 0), 1), homeOf(dealt.cut, 1));
    assert.equal(drag(dealt, 2, beside(dealt, 2, 0)).groups.length, 12);
  });

  it('keeps a piece in its place, and joins all that a new one touches', () => {
    const two = [0, 2].reduce(place, dealt);
    assert.deepEqual(drag(two, 0, { x: -3000, y: 0 }).groups, two.groups);
    assert.deepEqual(
      [groupOf(place(two, 1), 0).pieces, percentDone(place(two, 1))],
      [[0, 1, 2], 25],
    );
  });

  it('is won when it is whole, wherever that is, and its clock stops', () => {
    const moved = drag(rules.advance(dealt, 5000), 0, { x: -5000, y: -5000 });
    const whole = piecesOf(dealt.cut)
      .slice(1)
      .reduce((state, piece) => drag(state, piece, beside(state, piece, 0)), moved);
    assert.deepEqual([rules.outcome(whole), rules.score(rules.advance(whole, 99))], ['won', 5000]);
    assert.ok(isPlaced(whole.groups[0]));
  });

  describe('with a band', () => {
    const row = [0, 5, 10].reduce(
      (state, piece, at) => drag(state, piece, { x: 20_000, y: 2000 * at }),
      dealt,
    );
    const spots = (state) => [0, 5, 10].map((piece) => spotOf(state, piece));
    const around = (state, from, to, adds?) =>
      band(state, plus(spotOf(row, from), { x: 900, y: 0 }), spotOf(row, to), adds);
    const two = around(row, 0, 5);
    const by = (state, piece, shift) => drag(state, piece, plus(spotOf(state, piece), shift));
    const LEFT = { x: -700, y: 0 };

    it('moves all that it takes together, as one move', () => {
      const moved = by(two, 5, LEFT);
      assert.deepEqual(spots(moved), [
        ...spots(row)
          .slice(0, 2)
          .map((at) => plus(at, LEFT)),
        spotOf(row, 10),
      ]);
      assert.deepEqual([moved.moves, act(moved, { type: 'undo' }).groups], [4, row.groups]);
    });

    it('keeps their places among each other at the rim of the table', () => {
      const [first, second] = spots(by(two, 0, { x: 0, y: 1e6 }));
      assert.equal(second.y - first.y, 2000);
    });

    it('snaps only the piece that is held', () => {
      const placed = place(two, 5);
      assert.deepEqual(
        [5, 0].map((piece) => isPlaced(groupOf(placed, piece))),
        [true, false],
      );
      assert.deepEqual(spotOf(by(placed, 0, LEFT), 5), homeOf(dealt.cut, 5));
    });

    it('is added to with Shift, and ended by a click beside it or a key', () => {
      const shiftClick = (piece) => act(two, { type: 'grab', piece, at: LEFT, adds: true });
      assert.deepEqual(around(two, 10, 10, true).selected.toSorted(), [0, 10, 5]);
      assert.deepEqual(
        [shiftClick(10).selected.toSorted(), shiftClick(0).selected],
        [[0, 10, 5], [5]],
      );
      for (const state of [band(two, LEFT, LEFT), by(two, 10, LEFT), act(two, step('up'))])
        assert.deepEqual(state.selected, []);
    });
  });

  it('takes a click for no move', () => {
    assert.deepEqual(drag(dealt, 3, spotOf(dealt, 3)).done, []);
  });

  it('shows the edge pieces only, until the edge is whole', () => {
    const edges = act(dealt, { type: 'edges' });
    assert.deepEqual(
      [looseGroups(edges).length, pieceAt(edges, spotOf(edges, 5), 0)],
      [10, undefined],
    );
    assert.equal(drag(edges, 1, beside(edges, 1, 5)).groups.length, 12);
    const framed = [0, 1, 2, 3, 4, 7, 8, 9, 10, 11].reduce(place, edges);
    assert.deepEqual([framed.edgesOnly, looseGroups(framed).length], [false, 2]);
  });

  it('gathers a heap, clear of joined pieces, which stay', () => {
    const joined = drag(dealt, 1, beside(dealt, 1, 0));
    const heap = [3, 6, 8].reduce((state, piece) => drag(state, piece, spotOf(state, 0)), joined);
    const gathered = act(heap, { type: 'gather', aspect: 0.5 });
    const areas = gathered.groups.map((group) => areaOf(dealt.cut, group));
    assert.ok(
      areas.every((area, at) => !areas.slice(at + 1).some((other) => overlap(area, other))),
    );
    assert.deepEqual(groupOf(gathered, 0), groupOf(joined, 0));
    assert.deepEqual(act(gathered, { type: 'gather', aspect: 0.5 }).done, gathered.done);
  });

  it('puts a piece back that the keys try in a wrong place, and says so', () => {
    const lifted = act({ ...dealt, cursor: 5 }, { type: 'pick' });
    const tried = act(lifted, { type: 'pick' });
    assert.deepEqual([tried.groups, cue(lifted, tried).announcement], [dealt.groups, 'Put back.']);
    assert.ok(isPlaced(groupOf(act(lifted, step('right'), step('down'), { type: 'pick' }), 5)));
  });

  it('repeats a held key on the game’s clock', () => {
    let state = act(
      { ...dealOf(cutFor(300, 4 / 3, 1)), cursor: 5 },
      { type: 'pick' },
      step('right'),
    );
    for (let ms = 0; ms < 350 + 3 * 90; ms += 5) state = rules.advance(state, 5);
    assert.equal(state.place, 5);
    assert.equal(rules.advance(act(state, { type: 'stop', direction: 'right' }), 500).place, 5);
  });
});
