import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { beforeEach, describe, it } from 'mocha';
import { compoundsIn, compoundsWith } from '../../../src/waits/compounds';
import { hookLine, lastLine } from '../../../src/waits/signalLine';
import { GAP_MS, resultOf, QUICK_MS, shortened, Waits } from '../../../src/waits/waits';
import { useManualTime } from '../../support/manualTime';

describe('waits', () => {
  const tick = useManualTime(['Timeout']);
  let now, waits, told, answerMs;
  const pass = (ms) => ((now += ms), tick(ms));
  const begun = (rest = {}) => {
    const wait = { name: 'make', since: now, beganEarlier: false, goBack() {}, ...rest };
    waits.begin(wait);
    return wait;
  };
  beforeEach(() => {
    const askEditor = () => ({ then: (go) => (answerMs ? setTimeout(go, answerMs) : go()) });
    [now, waits, told, answerMs] = [1000, new Waits(askEditor), [], 0];
    mock.method(Date, 'now', () => now);
    waits.listen({ onRunning() {}, onEnd: (ended) => told.push(ended) });
  });

  it('tell the name, the result and the time', () => {
    const wait = begun();
    pass(42_000);
    assert.deepEqual(waits.running(), [{ name: 'make', elapsedMs: 42_000, beganEarlier: false }]);
    waits.end(wait, resultOf(2));
    assert.deepEqual(waits.running(), []);
    assert.deepEqual(told, [
      {
        id: 1,
        name: 'make',
        elapsedMs: 42_000,
        beganEarlier: false,
        result: 'failed',
        exitCode: 2,
      },
    ]);
  });

  it('take Ctrl+C for no failure', () => {
    assert.deepEqual(resultOf(130), { result: 'ended' });
  });

  it('pass over a quick command, unless its start was not seen', () => {
    const [quick, earlier] = [false, true].map((beganEarlier) =>
      begun({ shortestMs: QUICK_MS, beganEarlier }),
    );
    pass(QUICK_MS - 1);
    waits.end(quick, resultOf(0));
    assert.deepEqual(told, []);
    waits.end(earlier, resultOf(0));
    assert.equal(told.length, 1);
  });

  it('tell of steps that follow each other once, within a second of the last', () => {
    const wait = begun();
    waits.end(wait, resultOf(0), true);
    pass(GAP_MS - 50);
    assert.ok(waits.canGoOn(wait));
    waits.begin(wait);
    pass(5000);
    waits.end(wait, resultOf(0), true);
    assert.deepEqual(told, []);
    pass(999);
    assert.deepEqual(
      told.map(({ elapsedMs }) => elapsedMs),
      [5000 + GAP_MS - 50],
    );
    pass(1);
    assert.ok(!waits.canGoOn(wait));
  });

  it('give an editor that is slow to answer longer to start the next step', () => {
    answerMs = 100;
    const wait = begun();
    waits.end(wait, resultOf(0), true);
    pass(3 * GAP_MS);
    assert.ok(waits.canGoOn(wait));
    waits.begin(wait);
    pass(10_000);
    assert.deepEqual(told, []);
  });

  it('start no timer with no game open, and still know what goes on', () => {
    waits.listen(undefined);
    const wait = begun();
    waits.end(wait, resultOf(0), true);
    assert.equal(setTimeout.mock.callCount(), 0);
    assert.ok(waits.canGoOn(wait));
  });

  it('have names of one short, plain line', () => {
    assert.equal(shortened(' a\r\n\t\u001b[31mb\u001b[0m\u202e<i>'), 'a b <i>');
    assert.equal(shortened('🙂'.repeat(100_000)), `${'🙂'.repeat(80)}…`);
  });
});

describe('compound tasks', () => {
  const compounds = compoundsIn([
    { label: 'all', dependsOn: ['check', { type: 'npm', script: 'test' }, 'watch'] },
    { label: 'check', command: 'tsc', dependsOn: 'lint' },
    { label: 'lint', type: 'shell', command: 'eslint' },
    { label: 'watch', command: 'tsc -w', isBackground: true },
    { label: 'loop', dependsOn: ['loop', 7] },
    undefined,
    'nonsense',
  ]);

  it('have their nested steps, but no background task', () => {
    assert.deepEqual(
      compounds.map(({ label, steps }) => [label, [...steps].sort()]),
      [
        ['check', ['check', 'lint']],
        ['all', ['check', 'lint', 'npm: test']],
      ],
    );
  });

  it('are known by their steps', () => {
    const known = (...labels) => compoundsWith(compounds, labels).map(({ label }) => label);
    assert.deepEqual(
      [known('lint', 'check'), known('lint', 'npm: test'), known('lint', 'other')],
      [['check', 'all'], ['all'], []],
    );
  });
});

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

  it('has a hook line in which its path stays text', () => {
    assert.equal(hookLine("/home/o'neil/$(x) y"), "echo Done > '/home/o'\\''neil/$(x) y'");
    assert.equal(
      hookLine('/c:/Users/A B/.arcade-signal'),
      'echo Done > "c:/Users/A B/.arcade-signal"',
    );
  });
});
