import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { OpenRuns } from '../../../src/scores/openRuns';
import { ABANDONED_AFTER_SECONDS, RunJournal } from '../../../src/scores/runJournal';
import { OPEN_RUNS_KEY } from '../../../src/scores/storage';
import { Memory, MemoryFolder, NOW, result } from './samples';

function openWindow(memory = new Memory()) {
  const ended = [];
  const runs = new OpenRuns(memory, {
    progressed: () => {},
    ended: ({ score }) => ended.push(score),
    failed: assert.ifError,
  });
  const report = (n, score, final = false, rest = {}) =>
    runs.report({ result: result(n, score, rest), at: NOW }, final);
  return { runs, ended, report, reload: () => openWindow(memory) };
}

describe('an open run', () => {
  it('is recorded once, at its final report', () => {
    const { runs, ended, report } = openWindow();
    report(1, 2);
    assert.deepEqual(ended, []);
    report(1, 3, true);
    report(1, 3, true);
    runs.end('racer');
    assert.deepEqual(ended, [3]);
  });

  it('is recorded when its panel closes, or another run of its game begins', () => {
    const { runs, ended, report } = openWindow();
    report(1, 2);
    report(2, 5, false, { game: 'trail' });
    report(3, 1);
    assert.deepEqual(ended, [2]);
    runs.end('trail');
    assert.deepEqual(ended, [2, 5]);
  });

  it('goes on after a reload that brings its tab back', () => {
    const first = openWindow();
    first.report(1, 2);
    const { runs, ended, report } = first.reload();
    runs.endThoseWithoutTab(() => true);
    report(1, 6);
    runs.endThoseWithoutTab(() => false);
    assert.deepEqual(ended, []);
    runs.end('racer');
    assert.deepEqual(ended, [6]);
  });

  it('is recorded after a reload once its tab is gone', () => {
    const first = openWindow();
    first.report(1, 2);
    first.report(2, 5, false, { game: 'trail' });
    const { runs, ended } = first.reload();
    runs.endThoseWithoutTab((game) => game === 'trail');
    assert.deepEqual(ended, [2]);
  });

  it('is not recorded again by an end screen that comes back', () => {
    const first = openWindow();
    first.report(1, 2, true);
    const { ended, report } = first.reload();
    report(1, 2, true);
    assert.deepEqual(ended, []);
  });

  it('is found among damaged workspace state', () => {
    const slot = { result: result(1, 4), at: NOW, recorded: false };
    const { runs, ended } = openWindow(new Memory({ [OPEN_RUNS_KEY]: [null, { at: 1 }, slot] }));
    runs.endThoseWithoutTab(() => false);
    assert.deepEqual(ended, [4]);
  });
});

describe('the journal of open runs', () => {
  it('gives another window the last word of a run that was left for good', async () => {
    const folder = new MemoryFolder();
    await folder.write('cut-off.json', '{"result":');
    const closed = new RunJournal(folder, assert.ifError);
    closed.note({ result: result(1, 2), at: NOW - 1 });
    closed.note({ result: result(1, 3), at: NOW });
    closed.note({ result: result(2, 0), at: NOW });
    closed.note({ result: result(3, 9), at: NOW });
    await closed.flush();
    closed.forget(result(3, 9).id);
    await closed.flush();

    const other = new RunJournal(folder, assert.ifError);
    assert.deepEqual(await other.abandoned(NOW + ABANDONED_AFTER_SECONDS - 1), []);
    assert.deepEqual(await other.abandoned(NOW + ABANDONED_AFTER_SECONDS), [
      { result: result(1, 3), at: NOW },
    ]);
  });
});
