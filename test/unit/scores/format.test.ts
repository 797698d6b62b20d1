import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { streakOn } from '../../../src/common/challenge';
import { longestStreak } from '../../../src/scores/days';
import { encode, sameLedger } from '../../../src/scores/format';
import { merge, timesPlayed } from '../../../src/scores/ledger';
import { knownPart, readScoreFile, writeScoreFile } from '../../../src/scores/scoreFile';
import { standingsOf } from '../../../src/scores/standings';
import { BACKUP_KEY, KEPT_ASIDE_KEY, SYNCED_KEY, WRITER_KEY } from '../../../src/scores/storage';
import {
  bestsOf,
  anyLedger,
  ledgerOf,
  Memory,
  finish,
  openStore,
  run,
  scoresOf,
  SEEDED,
} from './samples';

// What each version stored. Never edit these files: a later format gets a fixture of its own.
const [OLD, TEXT] = [1, 2].map((n) => readFileSync(`test/fixtures/scores-v${n}.json`, 'utf8'));
const stored = () => JSON.parse(TEXT);
const read = (content) => readScoreFile(Buffer.from(content));
const open = (value) => openStore(new Memory({ [SYNCED_KEY]: value }));

describe('the stored format', () => {
  it('of version 1 opens whole from its own key, which is never written', () => {
    const { store, heard, memory } = openStore(new Memory({ 'scores.v1': JSON.parse(OLD) }));
    assert.deepEqual([heard.keptAside, memory.state['scores.v1']], [[], JSON.parse(OLD)]);
    assert.deepEqual(read(OLD), { ledger: store.ledger, faults: [] });
    assert.ok(sameLedger(merge(read(TEXT).ledger, store.ledger), read(TEXT).ledger));
    const racer = standingsOf(store.ledger, 'racer', 20_811);
    assert.deepEqual(bestsOf(racer), [
      { mode: 'standard', input: 'keys', score: 212 },
      { mode: 'daily', input: 'keys', score: 58 },
    ]);
    assert.equal(streakOn(racer.challenge, 20_811), 2);
    assert.deepEqual(bestsOf(standingsOf(store.ledger, 'puzzle', 20_811)), [
      { mode: 'campaign', input: 'keys', score: 74 },
      { mode: '3.swap', input: 'mouse', score: 12_300 },
    ]);
    assert.equal(timesPlayed(store.ledger, 'racer'), 42);
    assert.equal(longestStreak(new Map([['racer', store.ledger.days.get('racer')]])), 4);
  });

  it('of version 1 is still merged, as a synced machine that is not upgraded plays on', () => {
    const { store, memory } = openStore(new Memory({ 'scores.v1': JSON.parse(OLD) }));
    finish(store, 1, 300, {}, 1_798_200_000);
    memory.state['scores.v1'] = JSON.parse(OLD.replace(' 96,', ' 250,'));
    store.refresh();
    const [{ score, next }] = standingsOf(store.ledger, 'racer', 0).bests;
    assert.deepEqual([score, next, timesPlayed(store.ledger, 'racer')], [300, 250, 43]);
  });

  it('of version 2 opens and imports whole', () => {
    const { ledger, faults } = read(TEXT);
    assert.deepEqual(faults, []);
    assert.deepEqual(encode(knownPart(ledger)), stored());
  });

  it('reads back every ledger that it writes', () => {
    fc.assert(
      fc.property(anyLedger, (ledger) =>
        assert.deepEqual(read(writeScoreFile(ledger, ['aside'])), { ledger, faults: [] }),
      ),
      SEEDED,
    );
  });

  it('carries the games of a later release along, but does not import them', () => {
    const value = stored();
    value.times['golf/18.holes/voice'] = [['golf0001', 72, 1798113600]];
    const { store, memory, heard } = open(value);
    finish(store, 1, 3);
    assert.deepEqual(memory.state[SYNCED_KEY].times, value.times);
    assert.deepEqual(heard.keptAside, []);
    assert.deepEqual(encode(knownPart(read(JSON.stringify(value)).ledger)), stored());
  });
});

function pathsIn(value, path = []) {
  if (typeof value !== 'object') return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

const junk = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const brokenValue = fc.oneof(
  junk,
  fc.tuple(fc.constantFrom(...pathsIn(stored()).slice(1)), junk).map(([path, replacement]) => {
    const value = stored();
    path.slice(0, -1).reduce((part, key) => part[key], value)[path.at(-1)] = replacement;
    return value;
  }),
);
const brokenFile = fc.oneof(
  fc.uint8Array(),
  brokenValue.map((value) => Buffer.from(JSON.stringify(value))),
  fc.nat(TEXT.length).map((length) => Buffer.from(TEXT.slice(0, length))),
  fc
    .tuple(fc.nat(TEXT.length), fc.nat(255))
    .map(([at, byte]) => Buffer.from(TEXT).fill(byte, at, at + 1)),
);

describe('broken data', () => {
  const good = { ...ledgerOf(run(1, 5), run(2, 7, { input: 'hand' })), resetAt: stored().resetAt };
  const holdsGood = (ledger) => sameLedger(merge(ledger, good), ledger);
  const THOROUGH = { ...SEEDED, numRuns: 300 };

  it('in any key neither stops the store nor costs good data', () => {
    const keys = fc.constantFrom(SYNCED_KEY, BACKUP_KEY, KEPT_ASIDE_KEY, WRITER_KEY);
    fc.assert(
      fc.property(keys, brokenValue, (key, value) => {
        const sound = { [SYNCED_KEY]: encode(good), [BACKUP_KEY]: encode(good) };
        const { store, memory } = openStore(new Memory({ ...sound, [key]: value }));
        finish(store, 3, 1);
        const later = openStore(new Memory(memory.state));
        assert.ok(holdsGood(later.store.ledger));
        assert.deepEqual(later.heard.keptAside, []);
      }),
      THOROUGH,
    );
  });

  it('in a file is refused with a reason, or imported at no cost to good data', () => {
    fc.assert(
      fc.property(brokenFile, (bytes) => {
        const file = readScoreFile(bytes);
        if ('refusal' in file) return assert.match(file.refusal, /^Its? \w+/);
        const { store, memory } = open(encode(good));
        store.import(knownPart(file.ledger));
        const later = openStore(new Memory(memory.state));
        assert.ok(holdsGood(later.store.ledger));
        assert.deepEqual(later.heard.keptAside, []);
      }),
      THOROUGH,
    );
  });

  it('is kept aside whole, told of once, and its good rows are saved', () => {
    const value = stored();
    value.points['racer/standard/keys'][0][1] = 'lots';
    const { store, memory, heard } = open(value);
    finish(store, 1, 3);
    memory.state[SYNCED_KEY] = value;
    store.refresh();
    assert.deepEqual(heard.keptAside, ['damaged']);
    assert.deepEqual(memory.state[KEPT_ASIDE_KEY], [value]);
    assert.equal(bestsOf(standingsOf(store.ledger, 'racer', 0))[0].score, 96);
  });

  it('is not believed when it tells of a reset', () => {
    const damaged = { ...stored(), resetAt: 2_000_000_000, days: 'gone' };
    const { store } = openStore(new Memory({ [SYNCED_KEY]: damaged, [BACKUP_KEY]: encode(good) }));
    assert.ok(holdsGood(store.ledger));
  });

  it('from a newer version is kept aside unread, beside what was kept before', () => {
    const newer = { ...stored(), version: 3 };
    const memory = new Memory({ [SYNCED_KEY]: newer, [KEPT_ASIDE_KEY]: ['old'], 'scores.v3': 1 });
    const { store, heard } = openStore(memory);
    finish(store, 1, 3);
    assert.deepEqual(heard.keptAside, ['newer']);
    assert.deepEqual(scoresOf(store.ledger), [3]);
    assert.deepEqual(memory.state[KEPT_ASIDE_KEY], ['old', newer]);
    assert.equal(memory.state['scores.v3'], 1);
  });
});

describe('a score file', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const savedAs = {
    'UTF-8 with a mark': `\ufeff${TEXT}`,
    'CRLF lines': TEXT.replaceAll('\n', '\r\n'),
    'JSON with comments': `// Mine\n${TEXT.replace('3075', '3075, /* more */')}`,
    'a Markdown code block': `\`\`\`json\n${TEXT}\`\`\`\n`,
    'numbers in quotes': JSON.stringify(stored(), (_, value) =>
      typeof value === 'number' ? `${value}` : value,
    ),
    'one line': JSON.stringify(stored()),
    'UTF-16 LE': utf16(`\ufeff${TEXT}`),
    'UTF-16 BE': utf16(`\ufeff${TEXT}`).swap16(),
  };
  for (const [way, content] of Object.entries(savedAs)) {
    it(`is read when saved as ${way}`, () => assert.deepEqual(read(content), read(TEXT)));
  }

  const refusals = [
    [' \n', /is empty/],
    ['PNG', /not a JSON file/],
    [utf16(OLD), /not UTF-8 text/],
    [Buffer.from(OLD, 'latin1'), /save it as UTF-8/],
    ['{"name":"my-app","version":"1.0.0"}', /holds no Arcade scores/],
    [TEXT.slice(0, 300), /cut off/],
    [TEXT.replace('"version": 2,', '"version": 2'), /damaged at line 4\./],
    [TEXT.replace('"version": 2', '"version": 3'), /newer version/],
    ['['.repeat(1_000_000), /not a JSON file of scores/],
    [OLD.replace(' 96,', ' NaN,'), /damaged at line 8\./],
    [' '.repeat(5_000_000), /over 4 MB/],
  ];
  for (const [content, reason] of refusals) {
    it(`is refused: ${reason.source}`, () => assert.match(read(content).refusal, reason));
  }

  it('is written in ASCII, and so is the same in any encoding that an editor saves it in', () => {
    const text = writeScoreFile(read(TEXT).ledger);
    assert.match(text, /^[\n -~]+$/);
    assert.deepEqual(read(Buffer.from(text, 'latin1')), read(TEXT));
  });

  it('names the row that it had to leave out', () => {
    assert.deepEqual(read(TEXT.replace(' 96,', ' -96,')).faults, ['points.racer/standard/keys[1]']);
  });
});
