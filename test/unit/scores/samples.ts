import fc from 'fast-check';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { INPUTS, type RunResult } from '../../../src/common/results';
import { entryOf } from '../../../src/scores/entries';
import { EMPTY, merge, record, type Ledger } from '../../../src/scores/ledger';
import { ScoreStore } from '../../../src/scores/store';

export const SEEDED = { seed: 7, numRuns: 100 };
export const NOW = 1_780_000_000;

const idOf = (n: number) => n.toString(36).padStart(8, '0');

export function result(n: number, score: number, rest: Partial<RunResult> = {}): RunResult {
  return { id: idOf(n), game: 'racer', mode: 'standard', input: 'keys', score, ...rest };
}

export const run = (n: number, score: number, rest: Partial<RunResult> = {}, at = NOW + n) =>
  entryOf(result(n, score, rest), at);

export const ended = (result: RunResult, at = NOW) => ({ result, at, standing: 'ended' });

/** Enters a run that has ended, with the arguments of `run`. */
export const finish = (store: ScoreStore, n: number, score: number, rest = {}, at = NOW + n) =>
  store.enter([ended(result(n, score, rest), at)]);

export const PUZZLE = { game: 'puzzle', mode: '3.swap', input: 'mouse' } as const;
export const daily = (day: number) => ({ mode: 'daily', day });

export const ledgerOf = (...runs) => record(EMPTY, runs, 'writer');
export const scoresOf = (ledger: Ledger) => ledger.entries.map(({ score }) => score);

/** Standings without the ids of their runs. */
export const bestsOf = ({ bests }) =>
  bests.map(({ mode, input, score }) => ({ mode, input, score }));

export const EVERY_TABLE = GAME_IDS.flatMap((game) =>
  GAMES[game].modes.flatMap(({ id: mode }) => INPUTS.map((input) => ({ game, mode, input }))),
);

// Few ids, scores and tables, so that ties, clashes and full tables are common.
export const anyRun = fc
  .record({
    n: fc.nat(40),
    score: fc.nat(12),
    at: fc.nat(20),
    table: fc.constantFrom({}, PUZZLE, PUZZLE, { mode: 'daily' }),
    day: fc.oneof(fc.nat(20), fc.nat(9000)),
    moves: fc.nat(30),
    image: fc.constantFrom('a.png', 'é "b".png', '猫'.repeat(14)),
    unranked: fc.constantFrom(false, false, false, true),
  })
  .map(({ n, score, at, table, ...rest }) => run(n, score, { ...table, ...rest }, at));

const anyTry = fc.record(
  {
    game: fc.constantFrom('racer', 'puzzle'),
    day: fc.nat(12),
    id: fc.nat(5).map(idOf),
    count: fc.constant(1),
    medal: fc.nat(3),
  },
  { noNullPrototype: true },
);

export const anyLedger = fc
  .tuple(
    fc.array(anyTry, { maxLength: 30 }),
    fc.array(fc.tuple(fc.nat(24), fc.array(anyRun, { maxLength: 6 })), {
      maxLength: 20,
      size: 'max',
    }),
  )
  .map(([tries, batches]) =>
    batches.reduce(
      (ledger, [writer, runs]) => record(ledger, runs, `w${writer}`),
      merge(EMPTY, { tries }),
    ),
  );

/** One window's copy of a state. As in the editor, a write elsewhere replaces all of it. */
export class Memory {
  writes = 0;

  constructor(public state: Record<string, unknown> = {}) {}

  get(key: string) {
    return this.state[key];
  }

  async update(key: string, value: unknown) {
    this.writes++;
    this.state = { ...this.state, [key]: JSON.parse(JSON.stringify(value)) };
  }
}

export function openStore(memory = new Memory(), changed = () => {}) {
  const heard = { keptAside: [], cleared: [], failures: [] };
  const store = new ScoreStore(memory, {
    changed,
    wrote: () => {},
    keptAside: (reason) => heard.keptAside.push(reason),
    resetElsewhere: (before) => heard.cleared.push(before),
    failed: (error) => heard.failures.push(error),
  });
  store.refresh();
  return { store, memory, heard };
}

export class MemoryFolder {
  private readonly files = new Map<string, Uint8Array>();

  names = async () => [...this.files.keys()];
  read = async (name: string) => this.files.get(name);
  write = async (name: string, content) => void this.files.set(name, Buffer.from(content));
  delete = async (name: string) => void this.files.delete(name);
}
