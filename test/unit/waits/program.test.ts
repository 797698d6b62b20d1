import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { GIVE_UP_MS } from '../../../src/waits/terminal/program';
import { resultOf } from '../../../src/waits/waits';
import { needsData } from '../../support/data';
import {
  batched,
  BELL,
  ESC,
  osc,
  PASTE_OFF,
  PASTE_ON,
  readRecording,
  useTerminal,
} from './terminal';

const SPIN = '\r⠋ Working';
const CLEAR = `${ESC}[2J${ESC}[3J`;
const status = (fields) => osc(`7501;state=${fields}`);
const without = (pattern) => (output) =>
  output.map(([at, text]) => [at, text.replace(pattern, '')]);

describe('the recording of an agent', () => {
  needsData();
  const terminal = useTerminal();
  const noStatus = without(new RegExp(`${ESC}]7501[^${ESC}]*${ESC}\\\\`, 'g'));
  const bare = without(new RegExp(`${ESC}][^${BELL}${ESC}]*(${BELL}|${ESC}\\\\)|${BELL}`, 'g'));
  const cases = [
    ['codex', 'as it is', (output) => output, ['done', 'asks'], 1000],
    ['codex', 'with only its bell', noStatus, ['called', 'called'], 1000],
    ['codex', 'with no codes', bare, ['quiet', 'quiet'], 3000],
    ['gemini', 'as it is', (output) => output, ['quiet', 'quiet'], 3000],
    ['gemini', 'with no codes', bare, ['quiet', 'quiet'], 3000],
  ];

  for (const [name, how, change, results, withinMs] of cases) {
    it(`${name}, ${how}, is told at done and at asks, however the editor batches it`, () => {
      const { output, marks } = readRecording(name);
      const hiccupRates = fc.constantFrom(0, 0.004, 0.02, 0.1, 0.5);
      const draws = fc.infiniteStream(fc.noBias(fc.nat(999)));
      const property = fc.property(hiccupRates, draws, (rate, draw) => {
        terminal.start();
        terminal.play(batched(change(output), () => draw.next().value < 1000 * rate));
        terminal.pass(5000);
        assert.deepEqual(terminal.results(), results);
        for (const [index, at] of [marks.done, marks.asks].entries()) {
          const { at: toldAt, elapsedMs } = terminal.told[index];
          assert.ok(toldAt >= at && toldAt <= at + withinMs, `${toldAt - at} ms after`);
          assert.ok(elapsedMs > 8000 && elapsedMs < 16_000, `took ${elapsedMs} ms`);
        }
        assert.ok(!terminal.isWaiting());
      });
      fc.assert(property, { seed: 21, numRuns: Number(process.env.ARCADE_RUNS ?? 30) });
    });
  }
});

describe('a command in a terminal', () => {
  const terminal = useTerminal();
  const { write, repeat, pass, results, isWaiting } = terminal;

  it('is a wait until its end, though it is silent, logs, or has a spinner that pauses', () => {
    pass(60_000);
    repeat('GET / 200\r\n', 20, 6000);
    write(CLEAR, 5000);
    repeat(SPIN, 80, 6000);
    pass(10_000);
    assert.deepEqual([results(), isWaiting()], [[], true]);
    terminal.program.end(resultOf(0));
    assert.deepEqual(results(), ['succeeded']);
  });

  it('is no wait while it is an editor, a pager or a prompt, and no news when it is quit', () => {
    for (const mode of [2004, 1049, 1]) {
      terminal.start();
      write(`${ESC}[?${mode}h`);
      repeat(`${CLEAR}tasks`, 3000, 30_000);
      assert.ok(!isWaiting());
      terminal.isPlaying = false;
      write(BELL);
      write(`${ESC}[?${mode}l`, 50);
      terminal.program.end(resultOf(0));
      assert.deepEqual(results(), []);
    }
  });

  it('is a wait again when it works on after its editor', () => {
    terminal.isPlaying = false;
    write(PASTE_ON, 10_000);
    write(PASTE_OFF, 5000);
    assert.equal(terminal.waits.running()[0].elapsedMs, 5000);
    terminal.program.end(resultOf(1));
    assert.deepEqual(results(), ['failed']);
  });

  it('does not take a half-typed prompt for a turn, however fast it was typed', () => {
    terminal.isPlaying = false;
    write(PASTE_ON);
    repeat(`${ESC}[Gx`, 60, 8000);
    terminal.isPlaying = true;
    pass(10_000);
    assert.deepEqual([results(), isWaiting()], [[], false]);
  });

  it('times a turn, and tells of it once though a reminder follows', () => {
    write(PASTE_ON, 20_000);
    repeat(SPIN, 100, 9000);
    assert.equal(terminal.waits.running()[0].elapsedMs, 9000);
    pass(6000);
    write(BELL, 60_000);
    assert.deepEqual([results(), isWaiting()], [['quiet'], false]);
  });

  it('gives up, with no news, a turn whose frames may only be held back', () => {
    write(PASTE_ON, 6000);
    write(SPIN.repeat(180), GIVE_UP_MS - 1);
    assert.ok(isWaiting());
    pass(1);
    assert.deepEqual([results(), isWaiting()], [[], false]);
  });

  it('calls by the bell or a notification, each time that it has gone on', () => {
    write(PASTE_ON);
    const calls = [BELL, osc('9;One; two'), osc('777;notify;Title;Three'), osc('99;i=1;Four')];
    for (const call of calls) {
      write(`Working${osc('9;9;/folder')}${osc('99;p=?;')}${ESC}]0;Title${BELL}`, 4000);
      write(call + BELL, 4000);
    }
    assert.deepEqual(
      terminal.told.map(({ message }) => message),
      [undefined, 'One; two', 'Three', 'Four'],
    );
  });

  it('calls again after working in silence', () => {
    write(PASTE_ON, 4000);
    write(BELL, 1000);
    write('y', 7000);
    write(BELL);
    assert.deepEqual(results(), ['called', 'called']);
  });

  it('goes quiet after a spinner that was held back, with only a short line', () => {
    write(PASTE_ON, 6000);
    write(`${SPIN.repeat(180)}\rok\r\n> `, 1500);
    assert.deepEqual(results(), ['quiet']);
  });

  it('ends where a shell within the shell shows its prompt again, and not at its first', () => {
    pass(5000);
    write(`${PASTE_ON}$ `, 5000);
    write(PASTE_OFF, 100);
    write(`${PASTE_ON}$ `, 5000);
    assert.deepEqual(results(), []);
    write(PASTE_OFF, 9000);
    write(`${PASTE_ON}$ `);
    assert.deepEqual([results(), terminal.told[0].elapsedMs], [['ended'], 9000]);
  });

  it('has failed when its progress bar says so', () => {
    write(osc('9;4;3'), 4000);
    write(osc('9;4;2') + osc('9;4;0'), 1000);
    assert.deepEqual(results(), ['failed']);
  });

  it('is believed about its status, whatever else it does', () => {
    write(PASTE_ON + status('working:app=codex'));
    write(status('working:id=helper') + status('done:id=helper') + BELL);
    repeat(SPIN, 80, 5000);
    pass(30_000);
    assert.deepEqual([results(), terminal.waits.running()[0].name], [[], 'codex']);
    write(status('blocked:id=helper').repeat(2));
    write(status('clear:id=helper'));
    write(status('done').repeat(2) + status('idle') + status('nonsense'));
    write(status('working') + status('error'));
    assert.deepEqual(results(), ['asks', 'done', 'failed']);
  });

  it('is done with its last long progress bar', () => {
    const bar = (ms, thenMs) => (write(osc('9;4;1;50'), ms), write(osc('9;4;0'), thenMs));
    bar(1000, 5000);
    bar(4000, 300);
    assert.deepEqual([results(), isWaiting()], [[], true]);
    bar(4000, 1000);
    assert.deepEqual([results(), isWaiting()], [['done'], false]);
  });

  it('tells of a watcher’s rerun that counts its seconds, and not of a server that clears', () => {
    write(`${CLEAR}Ran all tests`, 10_000);
    write(CLEAR);
    repeat('page reload\r\n', 500, 5000);
    pass(10_000);
    assert.deepEqual(results(), []);
    write(CLEAR);
    repeat(`${ESC}[?2026h${ESC}[1ATime: 1 s${ESC}[?2026l`, 1000, 5000);
    pass(2000);
    assert.deepEqual([results(), isWaiting()], [['quiet'], false]);
  });

  it('knows a rerun also where the first run cleared nothing', () => {
    const run = () => repeat(`${ESC}[?2026h${ESC}[1ATime: 1 s${ESC}[?2026l`, 1000, 5000);
    run();
    pass(10_000);
    assert.deepEqual(results(), []);
    write(`${ESC}c`);
    run();
    pass(2000);
    assert.deepEqual(results(), ['quiet']);
  });

  it('is not its shell’s next prompt', () => {
    terminal.isPlaying = false;
    pass(5000);
    write(`${osc('633;D;0')}${PASTE_ON}$ `);
    terminal.program.end(resultOf(0));
    assert.deepEqual(results(), ['succeeded']);
  });
});
