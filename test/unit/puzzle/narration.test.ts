import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { cue, placeLabel } from '../../../webview/games/puzzle/narration';
import { rules, type Intent } from '../../../webview/games/puzzle/rules';
import type { State } from '../../../webview/games/puzzle/rules/state';
import { placesOf } from '../../../webview/base/grid';
import { dealLevels, act, afterPreview, click, levelsOn, looksFrom, playing } from './support';

const board = { size: 3, looks: placesOf(3), tiles: [1, 2, 0, 3, 4, 5, 6, 7, 8] };
const said = (state: State, intent: Intent) => cue(state, act(state, intent))?.announcement;

describe('The puzzle by ear', () => {
  it('says of each tile where it is and where it belongs', () => {
    assert.equal(placeLabel(board, 2), 'Tile 1, row 1, column 3, belongs in row 1, column 1');
    assert.equal(placeLabel(board, 3), 'Tile 4, row 2, column 1, in place');
    assert.equal(placeLabel({ ...board, gap: 8 }, 8), 'Gap, row 3, column 3');
    assert.match(placeLabel({ ...board, looks: looksFrom('baaaaaaaa') }, 1), /in place$/);
  });

  it('tells of selecting, swapping and undoing', () => {
    const state = playing(board);
    assert.equal(said(state, { type: 'pick', place: 2 }), 'Tile 1 selected.');
    assert.equal(said(click(state, 2), { type: 'pick', place: 2 }), 'No tile selected.');
    assert.equal(
      said(click(state, 2), { type: 'pick', place: 1 }),
      'Swapped tiles 1 and 3. 7 of 9 in place.',
    );
    assert.equal(
      said(click(state, 2, 1), { type: 'undo' }),
      'Undone. Swapped tiles 1 and 3. 6 of 9 in place.',
    );
  });

  it('tells where the gap has gone', () => {
    assert.equal(
      said(playing({ ...board, gap: 8 }), { type: 'pick', place: 6 }),
      'Slid tile 7. The gap is in row 3, column 1. 3 of 8 in place.',
    );
  });

  it('reads a hint out each time it is asked for, and not at every tick', () => {
    const hint = 'Hint: swap tile 3, in row 1, column 2, with the one to its right.';
    const hinted = act(playing(board), { type: 'hint' });
    assert.equal(said(playing(board), { type: 'hint' }), hint);
    assert.equal(said(hinted, { type: 'hint' }), hint);
    assert.equal(cue(hinted, rules.advance(hinted, 100)), undefined);
  });

  it('warns twice before the time is up', async () => {
    let state = afterPreview(await dealLevels(levelsOn(), { mode: 'campaign', seed: 1 }));
    const heard = Array.from(
      { length: 1000 },
      () => cue(state, (state = rules.advance(state, 100))) ?? [],
    );
    assert.deepEqual(
      heard.flat().map(({ announcement, sound }) => announcement ?? sound),
      ['30 seconds left.', '10 seconds left.', 'lost'],
    );
  });
});
