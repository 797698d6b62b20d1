import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { beforeEach, describe, it } from 'mocha';
import { compoundsIn, compoundsWith, nameOf } from '../../../src/waits/compounds';
import { isPowerShell, programOf, shortened } from '../../../src/waits/names';
import { integrationRemedy } from '../../../src/waits/terminal/remedy';
import { GAP_MS, QUICK_MS, READING_MS, resultOf, Waits } from '../../../src/waits/waits';
import { useManualTime } from '../../support/manualTime';

describe('waits', () => {
  const tick = useManualTime(['Timeout']);
  let now, waits, answerMs;
  const pass = (ms) => ((now += ms), tick(ms));
  const begun = (rest = {}) => {
    const wait = { name: 'make', since: now, beganEarlier: false, goBack() {}, ...rest };
    waits.begin(wait);
    return wait;
  };
  beforeEach(() => {
    const askEditor = () => ({ then: (go) => (answerMs ? setTimeout(go, answerMs) : go()) });
    [now, waits, answerMs] = [1000, new Waits(askEditor), 0];
    mock.method(Date, 'now', () => now);
    waits.audience = { isWatching: () => true, isAwayFromWork: () => false };
  });

  it('tell the name, the result and the time', () => {
    const wait = begun();
    pass(42_000);
    assert.deepEqual(waits.running(), [{ name: 'make', elapsedMs: 42_000, beganEarlier: false }]);
    waits.end(wait, resultOf(2));
    assert.deepEqual(waits.running(), []);
    assert.deepEqual(waits.news(), [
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

  it('take Ctrl+C and Ctrl+Z for no failure', () => {
    for (const code of [130, 146, 148]) assert.deepEqual(resultOf(code), { result: 'ended' });
  });

  it('keep one piece of news for each, whatever its name, until it is read', () => {
    const [one, other] = [begun(), begun()];
    waits.tell(one, { result: 'called' });
    waits.end(other, resultOf(0));
    waits.end(one, resultOf(0));
    const [first, second] = waits.news();
    assert.deepEqual([waits.toldOf(first.id), waits.toldOf(second.id)], [other, one]);
    waits.markRead(first.id);
    assert.deepEqual(waits.news(), [second]);
  });

  it('take news for seen once the player begins another, unless it was typed ahead', () => {
    waits.end(begun(), resultOf(1));
    pass(READING_MS - 1);
    begun();
    waits.audience.isAwayFromWork = () => true;
    pass(READING_MS);
    begun();
    assert.equal(waits.news().length, 1);
    waits.audience.isAwayFromWork = () => false;
    begun();
    assert.deepEqual(waits.news(), []);
  });

  it('pass over a quick command, unless its start was not seen', () => {
    const [quick, earlier] = [false, true].map((beganEarlier) =>
      begun({ shortestMs: QUICK_MS, beganEarlier }),
    );
    pass(QUICK_MS - 1);
    waits.end(quick, resultOf(0));
    assert.deepEqual(waits.news(), []);
    waits.end(earlier, resultOf(0));
    assert.equal(waits.news().length, 1);
  });

  it('tell of steps that follow each other once, within a second of the last', () => {
    const wait = begun();
    waits.end(wait, resultOf(0), true);
    pass(GAP_MS - 50);
    assert.ok(waits.canGoOn(wait));
    waits.begin(wait);
    pass(5000);
    waits.end(wait, resultOf(0), true);
    assert.deepEqual(waits.news(), []);
    pass(999);
    assert.deepEqual(
      waits.news().map(({ elapsedMs }) => elapsedMs),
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
    assert.deepEqual(waits.news(), []);
  });

  it('start no timer with no game open, and still know what goes on', () => {
    waits.audience.isWatching = () => false;
    const wait = begun();
    waits.end(wait, resultOf(0), true);
    assert.equal(setTimeout.mock.callCount(), 0);
    assert.ok(waits.canGoOn(wait));
    waits.begin(wait);
    assert.deepEqual(waits.news(), []);
  });

  it('name a program with nothing else of its command line', () => {
    const lines = [
      'pytest -k secret',
      '  /opt/env/bin/pytest secret',
      'TOKEN=secret A="a secret" B=\'a secret\' C=a\\ secret pytest',
      'pytest $(echo secret) secret',
      './a=b/pytest secret',
      'clear; source "a secret/activate" && (cd secret && pytest)',
      'cd secret && pytest|tee secret',
      '(pytest>secret)',
      '"/my tools/pytest" secret',
      '$env:TOKEN="a secret"; & "C:\\My Tools\\pytest" secret',
      '$env:TOKEN = "secret"; pytest',
    ];
    assert.deepEqual(
      lines.map(programOf),
      lines.map(() => 'pytest'),
    );
    const unclear = [
      'A=$(echo 1) node $(echo x) secret',
      'A="$(cat "a secret")" make',
      'A=${B:-x secret} make',
      'A=(x secret) make',
      'A="a \\" secret" make',
      'A="a secret',
      'A="a secret $(x)" make',
      'cd a\\; secret',
      '>secret make',
    ];
    assert.deepEqual(unclear.filter(programOf), []);
  });

  it('know PowerShell, and the remedy for each shell with no integration', () => {
    const shells = ['C:\\WINDOWS\\v1.0\\powershell.exe', 'C:\\cmd.exe', '/bin/pwsh', '/pwsh/bash'];
    assert.deepEqual(shells.map(isPowerShell), [true, false, true, false]);
    const remedies = [/Set-ExecutionPolicy/, /^Command Prompt.*Git Bash/, /^Turn on/, /^Turn on/];
    shells.forEach((shell, at) => assert.match(integrationRemedy(shell), remedies[at]));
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
      compounds.map(({ label, steps }) => [label, [...steps.keys()].sort()]),
      [
        ['check', ['check', 'lint']],
        ['all', ['check', 'lint', 'npm: test']],
      ],
    );
  });

  it('are known by their steps', () => {
    const known = (...labels) =>
      compoundsWith(
        compounds,
        labels.map((label) => ({ label, after: label === 'check' ? ['lint'] : [] })),
      ).map(({ label }) => label);
    assert.deepEqual(
      [known('lint', 'check'), known('lint', 'npm: test'), known('lint', 'other')],
      [['check', 'all'], ['all'], []],
    );
  });

  it('with the same steps are told apart by their order', () => {
    const alike = compoundsIn([
      ...['a', 'b'].map((label) => ({ label, command: label })),
      { label: 'together', dependsOn: ['a', 'b'] },
      { label: 'twin', dependsOn: ['b', 'a'] },
      { label: 'forward', dependsOn: ['a', 'b'], dependsOrder: 'sequence' },
      { label: 'backward', dependsOn: ['b', 'a'], dependsOrder: 'sequence' },
    ]);
    const name = (first, second, after) =>
      nameOf(
        compoundsWith(alike, [
          { label: first, after: [] },
          { label: second, after },
        ]),
      );
    assert.deepEqual(
      [name('a', 'b', ['a']), name('b', 'a', ['b']), name('a', 'b', [])],
      ['forward', 'backward', 'together / twin'],
    );
  });
});
