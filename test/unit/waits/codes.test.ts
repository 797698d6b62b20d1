import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { CodeScanner, MOST_CODE_LENGTH } from '../../../src/waits/terminal/codes';
import { Status } from '../../../src/waits/terminal/status';
import { BELL, ESC, osc, PASTE_ON } from './terminal';

function scan(chunks) {
  const scanner = new CodeScanner();
  const found = chunks.map((chunk) => scanner.scan(chunk));
  const drawn = found.map((one) => one.drawn).join('');
  return { codes: found.flatMap(({ codes }) => codes), drawn };
}

describe('the control codes of a terminal', () => {
  it('are the same wherever the output is split', () => {
    const piece = fc.constantFrom(
      ...['text', BELL, PASTE_ON, `${ESC}[?1049;1l`, `${ESC}[2J`, `${ESC}[31m`],
      ...[osc('7501;state=done:app=x'), osc('9;Hello'), `${ESC}]0;Title${BELL}`, `${ESC}]9;4;0`],
      `${ESC}]9;${'x'.repeat(MOST_CODE_LENGTH + 50)}${BELL}`,
    );
    const property = fc.property(fc.array(piece), fc.array(fc.nat()), (pieces, places) => {
      const text = `${pieces.join('')}${ESC}[m`;
      const cuts = places.map((at) => at % text.length).sort((a, b) => a - b);
      const chunks = [0, ...cuts].map((from, index) => text.slice(from, cuts[index]));
      assert.deepEqual(scan(chunks), scan([text]));
      assert.deepEqual(scan([...text.slice(0, 300), text.slice(300)]), scan([text]));
    });
    fc.assert(property, { seed: 21, numRuns: 200 });
  });

  it('keep little of one that never ends, and hear on after it', () => {
    const scanner = new CodeScanner();
    scanner.scan(`${ESC}]9;`);
    for (let chunk = 0; chunk < 500; chunk++) {
      assert.deepEqual(scanner.scan('x'.repeat(1000)), { codes: [], drawn: '' });
      assert.ok(JSON.stringify(scanner).length < MOST_CODE_LENGTH + 100);
    }
    assert.deepEqual(scanner.scan(BELL).codes, []);
    assert.deepEqual(scanner.scan(BELL).codes, [{ is: 'call' }]);
  });

  it('have no bell in a binary file', () => {
    const chunks = Array.from({ length: 200 }, (_, seed) =>
      createHash('shake128', { outputLength: 4096 }).update(`${seed}`).digest().toString(),
    );
    assert.ok(chunks.every((chunk) => chunk.includes(BELL)));
    assert.deepEqual(
      scan(chunks).codes.filter(({ is }) => is === 'call'),
      [],
    );
  });

  it('may name any number of parts, of which few are kept', () => {
    const status = new Status();
    for (let part = 0; part < 1000; part++) status.hear('working', `${part}`);
    assert.ok(status.parts.size < 100);
    assert.ok(status.hear('done', ''));
  });
});
