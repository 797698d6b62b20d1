import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { ShownRows } from '../../../src/scores/shownRows';

describe('the rows that the sidebar holds', () => {
  function open() {
    const state = { run: [], scores: [{ id: 'racer', children: [{ label: '3' }] }], refreshes: 0 };
    const [run, scores] = [() => state.run, () => state.scores];
    return { state, run, scores, shown: new ShownRows([run, scores], () => state.refreshes++) };
  }

  it('are not refreshed before the editor has read them, nor while they are the same', () => {
    const { state, run, scores, shown } = open();
    state.run = [{ id: 'continue' }];
    shown.check(run);
    assert.deepEqual(shown.read(), [...state.run, ...state.scores]);
    state.scores = structuredClone(state.scores);
    for (const section of [run, scores]) shown.check(section);
    assert.equal(state.refreshes, 0);
  });

  it('are refreshed once for all that changes until the editor reads again', () => {
    const { state, run, scores, shown } = open();
    for (const refreshes of [1, 2]) {
      shown.read();
      state.scores[0].children[0].label += '0';
      shown.check(scores);
      assert.equal(state.refreshes, refreshes);
      state.run = [{ id: 'continue', details: [`${refreshes}`] }];
      shown.check(run);
      assert.equal(state.refreshes, refreshes);
    }
  });
});
