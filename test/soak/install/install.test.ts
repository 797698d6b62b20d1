import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { after, before, describe, it } from 'mocha';
import manifest from '../../../package.json';
import { ROOT, VSIX } from '../../../scripts/editor/paths';

const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

describe('the package', () => {
  let files: [name: string, bytes: Uint8Array][];
  let scratch: string;
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(program, args, { cwd: scratch });

  before(() => {
    scratch = fs.mkdtempSync(join(tmpdir(), 'arcade-'));
    files = Object.entries(unzipSync(fs.readFileSync(VSIX)))
      .filter(([name]) => name.startsWith('extension/'))
      .map(([name, bytes]) => [name.replace('extension/', ''), bytes]);
  });
  after(() => fs.rmSync(scratch, { recursive: true, force: true }));

  it('is built the same, byte for byte, by npm install from a git URL', async function () {
    this.timeout(400_000);
    // A repository of its own, so that work not yet committed is in the clone too.
    const repository = join(scratch, 'arcade.git');
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
    const git = (...args: string[]) =>
      run('git', '-C', ROOT, `--git-dir=${repository}`, '--work-tree=.', ...identity, ...args);
    await run('git', 'init', '--bare', repository);
    fs.writeFileSync(join(repository, 'info/exclude'), 'node_modules');
    await git('add', '--all');
    await git('commit', '--no-gpg-sign', '--no-verify', '--message=Copy');

    fs.writeFileSync(join(scratch, 'package.json'), '{}');
    const url = `git+${pathToFileURL(repository)}`;
    await run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', url);

    const installed = join(scratch, 'node_modules', manifest.name);
    const built = fs
      .readdirSync(join(installed, 'dist'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(installed, file), digest(fs.readFileSync(file))]);
    const packaged = files
      .filter(([name]) => name.startsWith('dist/'))
      .map(([name, bytes]) => [name, digest(bytes)]);
    assert.deepEqual(Object.fromEntries(built), Object.fromEntries(packaged));
    assert.ok(fs.existsSync(join(installed, 'package.nls.json')));
  });
});
