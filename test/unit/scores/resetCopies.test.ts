import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { EMPTY, merge } from '../../../src/scores/ledger';
import { ResetCopies } from '../../../src/scores/resetCopies';
import { ledgerOf, MemoryFolder, run, scoresOf } from './samples';

const since = (resetAt, ...runs) => ({ ...ledgerOf(...runs), resetAt });

describe('the copies made before a reset', () => {
  it('undo one reset after another, newest first', async () => {
    const copies = new ResetCopies(new MemoryFolder());
    await copies.save(ledgerOf(run(1, 3)), 99);
    await copies.save(since(99, run(2, 5)), 100);
    const once = merge(since(100), await copies.toUndo(since(100)));
    const twice = merge(once, await copies.toUndo(once));
    assert.deepEqual([once, twice].map(scoresOf), [[5], [5, 3]]);
    assert.equal(await copies.toUndo(twice), undefined);
  });

  it('undo no reset of another profile', async () => {
    const copies = new ResetCopies(new MemoryFolder());
    await copies.save(ledgerOf(run(1, 3)), 99);
    await copies.save(ledgerOf(run(2, 5)), 100);
    assert.equal(await copies.toUndo(EMPTY), undefined);
    assert.deepEqual(scoresOf(await copies.toUndo(since(99))), [3]);
    assert.equal(await copies.toUndo(since(100, run(2, 5))), undefined);
  });

  it('join what two windows knew of one reset', async () => {
    const copies = new ResetCopies(new MemoryFolder());
    await copies.save(ledgerOf(run(1, 3)), 100);
    assert.equal(await copies.save(ledgerOf(run(1, 3)), 100), false);
    assert.equal(await copies.save(ledgerOf(run(2, 5)), 100), true);
    assert.deepEqual(scoresOf(await copies.toUndo(since(100))), [5, 3]);
  });

  it('are kept for the last ten resets', async () => {
    const folder = new MemoryFolder();
    for (let n = 1; n <= 12; n++) await new ResetCopies(folder).save(since(n - 1, run(n, n)), n);
    const names = await folder.names();
    assert.deepEqual([names.length, names[0]], [10, 'before-3.json']);
  });
});
