import { readFileSync } from 'node:fs';
import { mock } from 'node:test';
import { beforeEach } from 'mocha';
import { BATCH_GAP_MS } from '../../../src/waits/terminal/drawing';
import { Program } from '../../../src/waits/terminal/program';
import { QUICK_MS, Waits } from '../../../src/waits/waits';
import { dataPath } from '../../support/data';
import { useManualTime } from '../../support/manualTime';

export const [ESC, BELL] = ['\x1b', '\x07'];
export const [PASTE_ON, PASTE_OFF] = [`${ESC}[?2004h`, `${ESC}[?2004l`];
export const osc = (body) => `${ESC}]${body}${ESC}\\`;

/** Its output as pairs of a time and a text, and the time of each marker. */
export function readRecording(name) {
  const lines = readFileSync(dataPath('terminal', `${name}.cast`), 'utf8')
    .trim()
    .split('\n');
  const events = lines.slice(1).map((line) => JSON.parse(line));
  const of = (kind) =>
    events.filter((one) => one[1] === kind).map(([at, , data]) => [Math.round(at * 1000), data]);
  return { output: of('o'), marks: Object.fromEntries(of('m').map(([at, mark]) => [mark, at])) };
}

/** As the editor hands output over. It has the odd hiccup, which ends a batch early. */
export function batched(output, hiccups = () => false) {
  const batches = [];
  let text = '';
  output.forEach(([at, data], index) => {
    text += data;
    const nextAt = output[index + 1]?.[0] ?? Infinity;
    if (nextAt - at < BATCH_GAP_MS && !hiccups()) return;
    batches.push([Math.min(at + BATCH_GAP_MS, nextAt), text]);
    text = '';
  });
  return batches;
}

/** Call in a `describe`: a command in a terminal, on a clock that the test moves. */
export function useTerminal() {
  const tick = useManualTime(['Timeout']);
  const terminal = {
    now: 0,
    isPlaying: true,
    waits: undefined,
    program: undefined,
    /** Each piece of news as it came. */
    told: [],
    results: () => terminal.told.map(({ result }) => result),
    isWaiting: () => terminal.waits.running().length > 0,
    start() {
      const waits = new Waits(async () => {});
      Object.assign(terminal, { now: 0, isPlaying: true, waits, told: [] });
      waits.audience = { isWatching: () => true, isAwayFromWork: () => terminal.isPlaying };
      waits.listeners.add(() => {
        const news = waits.news().at(-1);
        if (news && news.id !== terminal.told.at(-1)?.id)
          terminal.told.push({ ...news, at: terminal.now });
      });
      const wait = { name: 'tool', since: 0, beganEarlier: false, shortestMs: QUICK_MS };
      terminal.program = new Program(wait, waits, () => {});
    },
    pass(ms) {
      for (const end = terminal.now + ms; terminal.now < end; tick(1)) terminal.now++;
    },
    write: (text, thenMs = 0) => (terminal.program.hear(text), terminal.pass(thenMs)),
    repeat(text, everyMs, forMs) {
      for (let left = forMs; left > 0; left -= everyMs) terminal.write(text, everyMs);
    },
    play(chunks) {
      for (const [at, text] of chunks) {
        terminal.pass(at - terminal.now);
        terminal.write(text);
      }
    },
  };
  beforeEach(() => {
    mock.method(Date, 'now', () => terminal.now);
    terminal.start();
  });
  return terminal;
}
