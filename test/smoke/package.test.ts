import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { unzipSync } from 'fflate';
import { before, describe, it } from 'mocha';
import { VSIX } from '../../scripts/editor/paths';

describe('the package', () => {
  let files: [name: string, bytes: Uint8Array][];

  before(() => {
    files = Object.entries(unzipSync(fs.readFileSync(VSIX)))
      .filter(([name]) => name.startsWith('extension/'))
      .map(([name, bytes]) => [name.replace('extension/', ''), bytes]);
  });

  it('is at most 15 MB', () => {
    const { size } = fs.statSync(VSIX);
    assert.ok(size <= 15_000_000, `${size} bytes`);
  });

  it('holds no sources, maps or tests', () => {
    const unwanted = /^(src|webview|scripts|test|node_modules)\/|^\.|\.(map|[cm]?ts|test\.js)$/;
    const hasMap = (bytes: Uint8Array) => Buffer.from(bytes).includes('# sourceMappingURL=');
    const found = files.filter(([name, bytes]) => unwanted.test(name) || hasMap(bytes));
    assert.deepEqual(
      found.map(([name]) => name),
      [],
    );
  });

  it('holds both hosts, both models and the legal texts', () => {
    const wanted = [
      'dist/extension.js',
      'dist/onNode.js',
      'dist/web.js',
      'dist/hand/full.task',
      'dist/hand/lite.task',
    ];
    for (const name of [...wanted, 'readme.md', 'LICENSE.txt', 'THIRD-PARTY-NOTICES.md']) {
      assert.ok(
        files.some(([held]) => held === name),
        name,
      );
    }
  });
});
