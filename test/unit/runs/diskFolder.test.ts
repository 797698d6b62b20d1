import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'mocha';
import { DiskFolder } from '../../../src/storage/diskFolder';

it('a folder on the disk is empty until it is written, and then keeps its files', async () => {
  const root = mkdtempSync(join(tmpdir(), 'arcade-'));
  const folder = new DiskFolder(join(root, 'not/yet'));
  await folder.delete('a.json');
  assert.deepEqual([await folder.names(), await folder.read('a.json')], [[], undefined]);
  await folder.write('a.json', 'né');
  await folder.write('b.json', '');
  await folder.delete('b.json');
  assert.deepEqual(await folder.names(), ['a.json']);
  assert.equal(new TextDecoder().decode(await folder.read('a.json')), 'né');
  rmSync(root, { recursive: true });
});
