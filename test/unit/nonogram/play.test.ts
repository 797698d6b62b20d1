import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { iconPicture } from '../../../webview/games/nonogram/icons/icons';
import { cue, hintSentence, lineSentence } from '../../../webview/games/nonogram/narration';
import { rules } from '../../../webview/games/nonogram/rules';
import { cluesOf, linesThrough } from '../../../webview/games/nonogram/rules/lines';
import { begin, percentDone, runsDone } from '../../../webview/games/nonogram/rules/state';
import { fillsItselfIn } from '../../../webview/games/nonogram/rules/rating';
import { dragEnd } from '../../../webview/games/nonogram/rules/strokes';
import { byLineLogic } from './reference';

const HOUSE = [
  '....##....',
  '...####.#.',
  '..#######.',
  '.########.',
  '##########',
  '.##.##.##.',
  '.########.',
  '.###..###.',
  '.###..###.',
  '..........',
].join('');
const picture = { name: 'House', isPicked: true, origin: { icon: 0 } };
const fresh = begin({ ...picture, clues: cluesOf(10, (place) => HOUSE[place] === '#') }, false);

/** A number is so many milliseconds. */
const after = (state, ...events) =>
  events
    .flat(9)
    .reduce(
      (now, event) =>
        typeof event === 'number'
          ? rules.advance(now, event)
          : rules.act(
              now,
              typeof event === 'string' ? { type: event } : (event.of?.(now) ?? event),
            ),
      state,
    );
const led = (type, at) => ({ of: (state) => ({ type, to: dragEnd(state, at) ?? state.cursor }) });
const drag = ([x, y], to = [x, y], otherPen = false) => [
  { type: 'grab', at: { x: x + 0.5, y: y + 0.5 }, otherPen },
  led('drop', { x: to[0] + 0.5, y: to[1] + 0.5 }),
];
const tap = (direction) => ['step', 'stop'].map((type) => ({ type, direction }));
const row = ({ marks }, y) => marks.slice(10 * y, 10 * y + 10);
const withRow = (y, marks) => ({
  ...fresh,
  marks: `${'.'.repeat(10 * y)}${marks}`.padEnd(100, '.'),
});

describe('marking a nonogram', () => {
  it('fills by a click, clears by a second, and crosses out with the other pen', () => {
    const once = after(fresh, drag([1, 0]), drag([2, 0], [2, 0], true), drag([3, 0]), drag([3, 0]));
    assert.equal(row(once, 0), '.#x.......');
    assert.equal(
      row(after(once, 'switchPen', drag([4, 0]), drag([5, 0], [5, 0], true)), 0),
      '.#x.x#....',
    );
    assert.equal(row(after(once, drag([2, 0])), 0), '.##.......');
  });

  it('keeps a drag to its line and to the grid, and leaves other marks alone', () => {
    const state = after(fresh, drag([4, 2], [4, 2], true), drag([2, 2], [30, 5]));
    assert.equal(state.marks, withRow(2, '..##x#####').marks);
    assert.equal(row(after(state, drag([9, 2], [0, 2])), 2), '....x.....');
    const upward = after(fresh, drag([0, 2], [1, -4]));
    assert.deepEqual(
      [0, 1, 2, 3].map((y) => row(upward, y)[0]),
      ['#', '#', '#', '.'],
    );
  });

  it('takes a click that slips over a cell’s edge for a click', () => {
    const slip = [{ type: 'grab', at: { x: 1.95, y: 0.5 } }, led('drop', { x: 2.2, y: 0.5 })];
    assert.equal(row(after(fresh, slip), 0), '.#........');
  });

  it('drags while a key is held, but not for an arrow that only overlaps it', () => {
    assert.equal(row(after(fresh, 'fill', tap('right'), tap('right'), 'lift'), 0), '###.......');
    assert.equal(row(after(fresh, 'cross', 300, tap('right'), 'lift'), 0), 'xx........');
    const rolled = after(fresh, 'fill', 50, tap('right'), 'lift', 'fill', 'lift');
    assert.equal(row(rolled, 0), '##........');
    const turned = after(fresh, 'fill', 300, tap('right'), tap('down'), tap('down'), 'lift');
    assert.deepEqual([turned.marks, turned.cursor], [withRow(0, '##').marks, 21]);
  });

  it('moves on while an arrow is held, and keeps what was dragged when a pause lets go', () => {
    const held = after(fresh, 'fill', { type: 'step', direction: 'right' }, 350, 90, 90);
    assert.equal(held.cursor, 4);
    const paused = after(rules.release(held), 1000, tap('right'));
    assert.deepEqual([row(paused, 0), paused.cursor], ['#####.....', 5]);
    const dragging = after(fresh, drag([1, 2])[0], led('drag', { x: 4.5, y: 2.5 }));
    assert.equal(row(rules.release(dragging), 2), '.####.....');
  });

  it('undoes and redoes each drag as one step', () => {
    const cell = fc.tuple(fc.nat(9), fc.nat(9));
    fc.assert(
      fc.property(fc.array(fc.tuple(cell, cell, fc.boolean()), { maxLength: 12 }), (drags) => {
        const states = [fresh];
        for (const one of drags) states.push(after(states.at(-1), drag(...one)));
        let state = states.at(-1);
        for (const { marks } of states.toReversed().slice(1))
          assert.equal((state = after(state, 'undo')).marks, marks);
        for (const { marks } of states.slice(1))
          assert.equal((state = after(state, 'redo')).marks, marks);
      }),
      { seed: 25 },
    );
  });

  it('is won when every clue is met, with or without crosses, and stops its clock', () => {
    const clicks = [...HOUSE].flatMap((cell, place) =>
      cell === '#' ? { type: 'click', place } : [],
    );
    const nearly = after(fresh, 1500, drag([0, 9], [5, 9], true), clicks.slice(1));
    assert.deepEqual([rules.outcome(nearly), rules.score(nearly)], [undefined, 0]);
    const won = after(nearly, clicks[0], 900, 'undo');
    assert.deepEqual([rules.outcome(won), rules.score(won), percentDone(won)], ['won', 1500, 100]);
    assert.equal(rules.score({ ...won, isSprint: true }), 999);
  });

  it('fades a clue that is met, and a run that is closed off from an end', () => {
    for (const [marks, done] of [
      ['.##.##.##.', [true, true, true]],
      ['##..##..##', [true, true, true]],
      ['x##x......', [true, false, false]],
      ['.##x......', [false, false, false]],
      ['x###x..x##', [false, false, true]],
      ['##x##x##x#', [false, false, false]],
    ])
      assert.deepEqual(runsDone(withRow(5, marks), 5), done, marks);
  });

  it('knows a plain block, which sets no record', () => {
    const ofImage = (isFilled) =>
      begin({ origin: { image: {} }, clues: cluesOf(10, isFilled) }, false);
    const [block, house] = [(place) => place < 70, (place) => HOUSE[place] === '#'].map(ofImage);
    assert.deepEqual([block, house].map(fillsItselfIn), [true, false]);
  });

  it('gives no mistake away', () => {
    const [right, wrong] = [after(fresh, drag([1, 3], [3, 3])), after(fresh, drag([1, 9], [3, 9]))];
    assert.equal(percentDone(right), percentDone(wrong));
    assert.deepEqual(cue(fresh, right), cue(fresh, wrong));
  });

  it('tells a screen reader of each move, and reads out a line', () => {
    const state = after(fresh, drag([4, 0], [5, 0]));
    assert.equal(cue(fresh, state).announcement, '2 filled. Row 1 is met.');
    assert.equal(cue(state, after(state, 'undo')).announcement, 'Undone. 2 open.');
    assert.equal(
      lineSentence(withRow(5, 'x##x......'), 5),
      'Row 6: 2, 2, 2. Its cells: 1 empty, 2 filled, 1 empty, 6 open.',
    );
  });
});

describe('a nonogram’s hint', () => {
  const said = (state) => hintSentence(state, state.hint);

  it('names a line and says why, and a second one fills a cell of it', () => {
    const first = after(fresh, 'hint');
    assert.deepEqual(
      [said(first), first.marks],
      ['Row 5: a run of 10 has only one place left.', fresh.marks],
    );
    const second = after(first, 'hint');
    assert.deepEqual(
      [said(second), second.marks],
      ['Row 5, column 1 is filled.', withRow(4, '#').marks],
    );
    assert.match(cue(first, second).announcement, /^Row 5, column 1 is filled\./);
    const next = after(first, drag([0, 4], [9, 4]));
    assert.deepEqual([next.hint, next.hinted], [undefined, true]);
    assert.match(
      said(after(next, 'hint')),
      /^Column \d+: a run of \d has only one place|^Row \d: slide a run of 8/,
    );
  });

  it('stays while the player works on other lines', () => {
    assert.equal(after(fresh, 'hint', drag([4, 0])).hint.line, 4);
  });

  it('leads from any marks to the answer, mends mistakes first, and is never wrong', () => {
    const marks = fc.array(fc.tuple(fc.nat(99), fc.boolean()), { maxLength: 8 });
    fc.assert(
      fc.property(fc.nat(), marks, (seed, clicks) => {
        const dealt = begin(iconPicture(seed, 10), false);
        const answer = byLineLogic(dealt.picture.clues);
        const wrongIn = (state) =>
          [...state.marks].filter((mark, at) => mark !== '.' && mark !== answer[at]);
        const spot = (place) => [place % 10, Math.floor(place / 10)];
        let state = after(
          dealt,
          clicks.map(([place, crosses]) => drag(spot(place), spot(place), crosses)),
        );
        for (let hints = 0; !rules.outcome(state); hints++) {
          const named = after(state, 'hint');
          const next = after(named, 'hint');
          const changed = [...next.marks].flatMap((mark, at) =>
            mark === state.marks[at] ? [] : at,
          );
          assert.equal(named.hint.why === 'mistake', wrongIn(state).length > 0);
          assert.ok(changed.length > 0 && hints < 110);
          for (const place of changed) {
            assert.equal(next.marks[place], answer[place]);
            assert.ok(linesThrough(10, place).includes(named.hint.line));
          }
          state = next;
        }
      }),
      { seed: 25, numRuns: 20 },
    );
  });
});
