import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'mocha';
import { executableAt } from '../../../scripts/editor/desktop';
import { tarball } from '../../../scripts/editor/installers';
import { findBrowser } from '../../../scripts/editor/processes';
import { obtain, setUp } from '../../../scripts/editor/setUp';
import { LAYERS, needsCodeServer } from '../../../scripts/layers';

/** A program that is there once an installer that works has been tried. */
function program(name, ...works) {
  const tried = [];
  return {
    name,
    tried,
    find: () => (tried.includes(true) ? `/bin/${name}` : undefined),
    installers: works.map((result) => async () => tried.push(result)),
    advice: `get ${name}`,
  };
}

describe('the set-up of the tests', () => {
  let folder;
  beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'arcade-'))));
  afterEach(() => fs.rmSync(folder, { recursive: true, force: true }));

  it('tries the ways to install a program until one works, and none for one that is there', async () => {
    const tool = program('tool', false, true, true);
    assert.equal(await obtain(tool), '/bin/tool');
    await obtain(tool);
    assert.deepEqual(tool.tried, [false, true]);
  });

  it('goes on to the next way when one cannot even start', async () => {
    const tool = program('tool', true);
    tool.installers.unshift(() => Promise.reject(new Error('spawn EINVAL')));
    assert.equal(await obtain(tool), '/bin/tool');
  });

  it('passes over a browser that is there but does not start', function () {
    if (process.platform === 'win32') this.skip();
    const [stub, real] = [1, 0].map((status) => {
      const file = join(folder, `browser${status}`);
      fs.writeFileSync(file, `#!/bin/sh\nexit ${status}\n`, { mode: 0o755 });
      return file;
    });
    assert.equal(findBrowser(join(folder, 'absent'), stub, real), real);
  });

  it('names the command for each program that cannot be had, once', async () => {
    const [a, b, c] = [program('a', false), program('b', true), program('c')];
    await assert.rejects(setUp([a, b, a, c]), ({ message }) => {
      assert.deepEqual(message.match(/get \w$/gm), ['get a', 'get c']);
      return true;
    });
  });

  it('unpacks a download, and leaves nothing of one that is missing or cut off', async () => {
    fs.mkdirSync(join(folder, 'tool-1/bin'), { recursive: true });
    fs.writeFileSync(join(folder, 'tool-1/bin/tool'), 'x');
    const archive = execFileSync('tar', ['-czf', '-', '-C', folder, 'tool-1']);
    const served = { '/whole': archive, '/cut': archive.subarray(0, 40) };
    const server = createServer(({ url }, response) =>
      response.writeHead(served[url] ? 200 : 404).end(served[url]),
    );
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const download = (name) =>
      tarball(`http://127.0.0.1:${server.address().port}/${name}`, join(folder, name))();
    await download('whole');
    await download('cut');
    await assert.rejects(download('missing'), /404/);
    server.close();
    assert.deepEqual(fs.readdirSync(folder).sort(), ['tool-1', 'whole']);
    assert.equal(fs.readFileSync(join(folder, 'whole/bin/tool'), 'utf8'), 'x');
  });

  it('finds the editor of a Mac under its old name and its new one', () => {
    const inApp = (name) => join(folder, 'Contents/MacOS', name);
    assert.equal(executableAt(inApp('Electron')), inApp('Code'));
    fs.mkdirSync(inApp(''), { recursive: true });
    fs.writeFileSync(inApp('Electron'), '');
    assert.equal(executableAt(inApp('Electron')), inApp('Electron'));
  });

  it('knows which layers run with no code-server, as on Windows', () => {
    const without = (hasDesktop) => LAYERS.filter((layer) => !needsCodeServer(layer, hasDesktop));
    assert.deepEqual(without(true), ['check', 'unit', 'host', 'page']);
    assert.deepEqual(without(false), ['check', 'unit', 'page']);
  });
});
