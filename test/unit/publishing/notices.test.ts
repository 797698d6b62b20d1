import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import { composeNotices, NOTICES } from '../../../scripts/notices';

describe('third-party notices', () => {
  it('list exactly what is bundled', async () => {
    const composed = await composeNotices();
    const names = (text) => text.match(/(?<=^## )\S+(?= \()/gm);
    assert.ok(names(composed).includes('valibot'), 'a bundled library is found');
    assert.ok(!names(composed).includes('esbuild'), 'a build tool is not');

    const committed = readFileSync(NOTICES, 'utf8');
    const remedy = `${NOTICES} is out of date. Run: npx tsx scripts/notices.ts`;
    assert.deepEqual(names(committed), names(composed), remedy);
    assert.ok(committed === composed, remedy);
  });
});
