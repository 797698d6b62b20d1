import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { adopt, EMPTY } from '../../../src/scores/ledger';
import { ResetCopies } from '../../../src/scores/resetCopies';
import { ledgerOf, MemoryFolder, run, scoresOf } from './samples';

describe('the copies made before a reset', () => {
  it('undo one reset after another, newest first', async () => {
    const copies = new ResetCopies(new MemoryFolder());
    await copies.save(ledgerOf(run(1, 3)), 99);
    await copies.save(ledgerOf(run(2, 5)), 100);
    const once = adopt(EMPTY, await copies.toUndo(EMPTY));
    const twice = adopt(once, await copies.toUndo(once));
    assert.deepEqual([once, twice].map(scoresOf), [[5], [5, 3]]);
    assert.equal(await copies.toUndo(twice), undefined);
  });

  it('join what two windows knew of one reset', async () => {
    const copies = new ResetCopies(new MemoryFolder());
    await copies.save(ledgerOf(run(1, 3)), 100);
    assert.equal(await copies.save(ledgerOf(run(1, 3)), 100), false);
    assert.equal(await copies.save(ledgerOf(run(2, 5)), 100), true);
    assert.deepEqual(scoresOf(await copies.toUndo(EMPTY)), [5, 3]);
  });

  it('are kept for the last ten resets', async () => {
    const folder = new MemoryFolder();
    for (let n = 1; n <= 12; n++) await new ResetCopies(folder).save(ledgerOf(run(n, n)), n);
    const names = await folder.names();
    assert.deepEqual([names.length, names[0]], [10, 'before-3.json']);
  });
});
