import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { summarize } from '../../../scripts/tally';

describe('the last lines of a test run', () => {
  const green = { passed: 3, skips: [], failures: [] };
  const skipping = { passed: 1, skips: ['a hand'], failures: [] };

  it('name what was skipped, which fails the run only if it was told to', () => {
    assert.deepEqual(summarize([green, skipping], false), {
      lines: ['Skipped: a hand', '1 skipped', '4 passed, 0 failed'],
      isGreen: true,
    });
    const { lines, isGreen } = summarize([green, skipping], true);
    assert.deepEqual([lines.at(-1), isGreen], ['4 passed, 1 failed', false]);
  });

  it('name each failure', () => {
    assert.deepEqual(summarize([{ ...green, failures: ['a key'] }, green], false), {
      lines: ['Failed: a key', '6 passed, 1 failed'],
      isGreen: false,
    });
  });
});
