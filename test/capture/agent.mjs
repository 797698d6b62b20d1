// A stand-in for a coding agent, for the pictures. It works on one line, and then asks for permission.
import process from 'node:process';
import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const WORK_MS = 42_000;
const write = (text) => process.stdout.write(text);
const tell = (state) => write(`\x1b]7501;state=${state}:app=agent\x1b\\`);

write('\x1b[?2004h');
const prompt = createInterface(process.stdin, process.stdout);
await prompt.question('\x1b[36m> \x1b[0m');
tell('working');
for (let frame = 0, from = Date.now(); Date.now() - from < WORK_MS; frame++) {
  write(`\r\x1b[K\x1b[36m${'|/-\\'[frame % 4]}\x1b[0m Reading sum.js`);
  await sleep(100);
}
write('\r\x1b[KThe total starts at 1, and should start at 0.\n');
tell('blocked');
await prompt.question('\x1b[1;33mMay I edit sum.js? (y/n)\x1b[0m ');
