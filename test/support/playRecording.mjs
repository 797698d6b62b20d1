// Plays an asciicast to the terminal as the program wrote it: node playRecording.mjs FILE NAME [OPTIONS]
// It notes each marker in NAME.marks as it passes, and whatever is typed in NAME.typed.
//   --bare       leaves out the bell and every OSC code
//   --from MARK  hurries to this marker, and there waits until the file NAME.go exists
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { bare: { type: 'boolean' }, from: { type: 'string' } },
});
const [file, name] = positionals;
const events = readFileSync(file, 'utf8').trim().split('\n').slice(1).map(JSON.parse);
// eslint-disable-next-line no-control-regex
const CODES = /\x1b\][^\x07\x1b]*(\x07|\x1b\\)|\x07/g;

process.stdin.setRawMode(true).on('data', (keys) => {
  if (keys.includes(3)) process.exit(130);
  appendFileSync(`${name}.typed`, keys);
});
let startedAt = values.from ? -Infinity : Date.now();
for (const [seconds, kind, data] of events) {
  const aheadMs = startedAt + seconds * 1000 - Date.now();
  if (aheadMs > 0) await sleep(aheadMs);
  if (kind === 'o') process.stdout.write(values.bare ? data.replace(CODES, '') : data);
  else if (data === values.from && startedAt === -Infinity) {
    appendFileSync(`${name}.marks`, `ready ${Date.now()}\n`);
    while (!existsSync(`${name}.go`)) await sleep(20);
    startedAt = Date.now() - seconds * 1000;
  } else appendFileSync(`${name}.marks`, `${data} ${Date.now()}\n`);
}
