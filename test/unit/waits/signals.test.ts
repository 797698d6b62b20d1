import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'mocha';
import { hookArguments, hookBlock, plainLine, TOOLS } from '../../../src/waits/signals/hooks';
import { lastLine, liesIn, signalIn } from '../../../src/waits/signals/line';

describe('the signal file', () => {
  it('gives its last line, however it was saved', () => {
    for (const end of ['', '\n', '\r\n', '\r', '\n\n  \n']) {
      const text = `old${end || '\n'}Café is done${end}`;
      for (const bytes of [
        Buffer.from(text),
        Buffer.from(`\ufeff${text}`),
        Buffer.from(`\ufeff${text}`, 'utf16le'),
      ]) {
        assert.equal(lastLine(bytes), 'Café is done');
      }
    }
  });

  it('gives no line if it is empty, binary or does not decode', () => {
    assert.equal(lastLine(Buffer.from('Café', 'latin1')), '');
    assert.equal(lastLine(new Uint8Array()), '');
    assert.equal(lastLine(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2, 0x41])), '');
  });

  it('takes a line of another shape for a plain one', () => {
    for (const name of ['Done', 'a | b | c', 'done', ''])
      assert.deepEqual(signalIn(name), { name, result: 'signalled', folder: '' });
  });

  it('is for the windows on its folder, or on one around it', () => {
    const pairs = [
      ['/home/me/shop', '/home/me/shop/'],
      ['/home/me/shop', '/home/me/shop/api'],
      ['/c:/Users/Me/shop', 'C:\\Users\\Me\\shop'],
      ['/c:/Users/Me/shop', '/c/Users/Me/shop'],
      ['/caf\u00e9', '/cafe\u0301'],
    ];
    for (const [window, signal] of pairs) assert.ok(liesIn(signal, window), signal);
    for (const signal of ['/home/me/shop2', '/home/me'])
      assert.ok(!liesIn(signal, '/home/me/shop'));
  });
});

describe('a hook', () => {
  const commandsIn = (block) =>
    Object.values(JSON.parse(block).hooks).map(([entry]) => (entry.hooks?.[0] ?? entry).command);
  let home, project, file;
  before(function () {
    if (process.platform === 'win32') this.skip();
    home = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-')));
    [project, file] = [join(home, 'a | b\\n $(x)'), join(home, "o'neil $(x) `y`")];
    mkdirSync(project);
  });
  after(() => home && rmSync(home, { recursive: true }));

  function run([program, ...values]) {
    const env = { PATH: process.env.PATH, HOME: home, CURSOR_PROJECT_DIR: project };
    const input = '{"prompt":"secret"}';
    const { status, stdout } = spawnSync(program, values, { cwd: project, env, input });
    assert.deepEqual([status, `${stdout}`], [0, '']);
  }
  const signalOf = (command) => (run(command), signalIn(lastLine(readFileSync(file))));

  for (const tool of TOOLS) {
    it(`of ${tool.name} writes its name, the event and its folder, and nothing else`, () => {
      assert.deepEqual(
        commandsIn(hookBlock(tool, file)).map((command) => signalOf(['sh', '-c', command])),
        Object.values(tool.events).map((result) => ({ name: tool.name, result, folder: project })),
      );
    });
  }

  it('works as a plain line, and as arguments to which the tool adds its own', () => {
    assert.equal(signalOf(['sh', '-c', plainLine(file)]).name, 'Done');
    const signal = signalOf([...hookArguments(' | done', file), '{"reply":"secret"}']);
    assert.deepEqual(signal, { name: '', result: 'done', folder: project });
  });

  it('does not block its agent when the file cannot be written', () => {
    for (const command of commandsIn(hookBlock(TOOLS[0], join(home, 'no/such/folder'))))
      run(['sh', '-c', command]);
  });

  it('is JSON on Windows too, with nothing in it that a shell there expands', () => {
    for (const command of TOOLS.flatMap((tool) => commandsIn(hookBlock(tool, "/c:/O'Neil B/s"))))
      assert.match(
        command,
        /^powershell -NoProfile -Command "[^"$%`\\]*'c:\/O''Neil B\/s'[^"$%`\\]*"$/,
      );
  });
});
