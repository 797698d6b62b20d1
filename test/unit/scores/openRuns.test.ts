import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { OpenRuns } from '../../../src/scores/openRuns';
import { ABANDONED_AFTER_SECONDS, RunJournal } from '../../../src/scores/runJournal';
import { OPEN_RUNS_KEY } from '../../../src/scores/storage';
import { Memory, MemoryFolder, NOW, result } from './samples';

function openWindow(memory = new Memory()) {
  const ended = [];
  const runs = new OpenRuns(memory, {
    reported: (report) => report.ended && ended.push(report.result.score),
    failed: assert.ifError,
  });
  const report = (n, score, final = false, rest = {}) =>
    runs.report({ result: result(n, score, rest), at: NOW, ended: final });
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
    const slot = { result: result(1, 4), at: NOW, ended: false };
    const { runs, ended } = openWindow(new Memory({ [OPEN_RUNS_KEY]: [null, { at: 1 }, slot] }));
    runs.endThoseWithoutTab(() => false);
    assert.deepEqual(ended, [4]);
  });
});

describe('the journal of runs', () => {
  const open = (n, score) => ({ result: result(n, score), at: NOW, ended: false });
  function twoWindows() {
    const folder = new MemoryFolder();
    const [here, there] = [0, 1].map(() => new RunJournal(folder, assert.ifError));
    return { folder, here, there };
  }

  it('gives another window the last word of a run that was left for good', async () => {
    const { folder, here, there } = twoWindows();
    await folder.write('cut-off.json', '{"result":');
    for (const report of [open(1, 2), open(1, 3), open(2, 0)]) here.note(report, NOW);
    await here.flush();
    assert.deepEqual(await there.leftBehind(NOW + ABANDONED_AFTER_SECONDS - 1), []);
    assert.deepEqual(await there.leftBehind(NOW + ABANDONED_AFTER_SECONDS), [open(1, 3)]);
  });

  it('leaves alone a long pause in a window that is still there', async () => {
    const { here, there } = twoWindows();
    here.note(open(1, 3), NOW + 3600);
    await here.flush();
    assert.deepEqual(await there.leftBehind(NOW + 3660), []);
  });

  it('keeps the file of a run that was taken over until that window has stored it', async () => {
    const { folder, here, there } = twoWindows();
    here.note({ ...open(1, 3), ended: true }, NOW);
    await here.flush();
    there.takeOver(result(1, 3).id);
    assert.deepEqual(await there.leftBehind(NOW), []);
    assert.equal((await folder.names()).length, 1);
    there.forgetEnded();
    await there.flush();
    assert.deepEqual(await folder.names(), []);
  });

  it('holds an ended run for other windows until it is known to be stored', async () => {
    const { folder, here, there } = twoWindows();
    const ended = { ...open(1, 3), ended: true };
    here.note(ended, NOW);
    assert.deepEqual(await here.leftBehind(NOW), []);
    assert.deepEqual(await there.leftBehind(NOW), [ended]);
    here.forgetEnded();
    await here.flush();
    assert.deepEqual(await folder.names(), []);
  });
});
