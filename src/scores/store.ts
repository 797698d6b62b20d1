import type { RunResult } from '../common/results';
import { collectDays, FOUR_PARTS } from './days';
import { type Entry, entryOf } from './entries';
import { decode, encode, sameLedger, textOf } from './format';
import { carryOver, EMPTY, isEmpty, type Ledger, merge, record, reset } from './ledger';
import { firstOfEach } from './order';
import {
  BACKUP_KEY,
  KEPT_ASIDE_KEY,
  LEDGER_KEYS,
  type Storage,
  SYNCED_KEY,
  WRITER_KEY,
} from './storage';
import { countedIds, countRun, RECENT_RUNS } from './tallies';

export interface StoreListener {
  changed(): void;
  /** The ledger was handed to storage, where another window may yet overwrite it. */
  wrote(): void;
  keptAside(reason: 'damaged' | 'newer'): void;
  /** A reset made elsewhere has arrived, and `before` is what it cleared here. */
  resetElsewhere(before: Ledger, resetAt: number): void;
  failed(error: unknown): void;
}

/** What a run has earned by the second `at`. One that is `open` can go on. */
export interface Report {
  readonly result: RunResult;
  readonly at: number;
  /** An earlier release has `counted` its runs as played from their first point. */
  readonly standing: 'open' | 'ended' | 'counted';
}

/** A run that this window has counted, with the tally that took it and that tally's count just after. */
interface OwnRun {
  readonly entry: Entry;
  readonly tally: string;
  readonly count: number;
}

/**
 * The ledger in global state. Any window, and Settings Sync, may overwrite that state at any time
 * and without notice, so the store remembers all it has seen and merges it back in.
 */
export class ScoreStore {
  private current = EMPTY;
  private ownRuns: OwnRun[] = [];
  private aside: unknown[] = [];
  /** The stored values that `current` holds already, as JSON. */
  private seen: string[] = [];
  private machine = Math.random().toString(36).slice(2, 10).padEnd(8, '0');
  private writing: Promise<unknown> = Promise.resolve();
  private lastWriteFailed = false;

  constructor(
    private readonly storage: Storage,
    private readonly listener: StoreListener,
  ) {}

  get ledger(): Ledger {
    return this.current;
  }

  get keptAside(): readonly unknown[] {
    return this.aside;
  }

  /** Takes in what others have stored, and puts back what they overwrote. */
  refresh(): void {
    this.change((ledger) => ledger);
  }

  /** The same report again changes nothing. */
  enter(reports: readonly Report[]): void {
    const entriesOf = (isCounted: boolean): Entry[] =>
      reports
        .filter(({ standing }) => (standing === 'counted') === isCounted)
        .map(({ result, at, standing }) => entryOf(result, at, standing === 'open'));
    const tries = reports.flatMap(({ result: { game, day, id, medal } }) =>
      day === undefined || medal === undefined ? [] : { game, day, id, count: 1, medal },
    );
    this.change((ledger) => {
      const begun = tries.filter(({ day }) => !ledger.tries.some((one) => one.day === day));
      const days = collectDays([[FOUR_PARTS, begun.map(({ day }) => day)]]);
      const tried = tries.length > 0 ? merge(ledger, { tries, days }) : ledger;
      return this.count(record(tried, entriesOf(true)), entriesOf(false));
    });
  }

  import(other: Partial<Ledger>): boolean {
    return this.change((ledger) => merge(ledger, other));
  }

  reset(now: number): void {
    this.change((ledger) => {
      this.ownRuns = [];
      return reset(ledger, now);
    });
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private change(edit: (ledger: Ledger) => Ledger): boolean {
    const before = this.current;
    const read = this.recount(this.read());
    this.current = edit(read);
    const edited = !sameLedger(read, this.current);
    this.write();
    if (!sameLedger(before, this.current)) this.listener.changed();
    return edited;
  }

  /** A new name after each reset, so that undoing it adds the old totals to the new ones. */
  private writer({ resetAt }: Ledger): string {
    return `${this.machine}-${resetAt.toString(36)}`;
  }

  private count(ledger: Ledger, entries: readonly Entry[]): Ledger {
    const recorded = record(ledger, entries, this.writer(ledger));
    const [before, after] = [countedIds(ledger.tallies), countedIds(recorded.tallies)];
    const counted = entries.filter(({ id }) => after.has(id) && !before.has(id));
    this.ownRuns.push(...counted.map((entry) => this.ownRun(recorded, entry)));
    return recorded;
  }

  private ownRun(ledger: Ledger, entry: Entry): OwnRun {
    const tally = `${entry.game}/${this.writer(ledger)}`;
    return { entry, tally, count: ledger.tallies.get(tally)?.count ?? 0 };
  }

  private read(): Ledger {
    const machine = this.storage.get(WRITER_KEY);
    if (typeof machine === 'string' && /^[0-9a-z]{8}$/.test(machine)) this.machine = machine;
    this.putAside([this.storage.get(KEPT_ASIDE_KEY) ?? []].flat());

    let ledger = this.current;
    const salvaged: Ledger[] = [];
    const values = LEDGER_KEYS.map((key) => this.storage.get(key)).filter(
      (value) => value !== undefined,
    );
    const seen = this.seen;
    this.seen = [];
    for (const value of values) {
      const text = JSON.stringify(value);
      const reading = [...seen, ...this.seen].includes(text) ? undefined : decode(value);
      this.seen.push(text);
      if (reading?.status === 'read' && reading.faults.length + reading.extras.length === 0) {
        ledger = this.takeIn(ledger, reading.ledger);
      } else if (reading) {
        if (reading.status === 'read') salvaged.push(reading.ledger);
        if (this.putAside([value]))
          this.listener.keptAside(reading.status === 'newer' ? 'newer' : 'damaged');
      }
    }
    // A damaged value is not believed when it tells of a newer reset, which would clear good data.
    for (const part of salvaged)
      ledger = this.takeIn(ledger, { ...part, resetAt: Math.min(part.resetAt, ledger.resetAt) });
    return ledger;
  }

  private takeIn(ledger: Ledger, other: Ledger): Ledger {
    if (other.resetAt === ledger.resetAt) return merge(ledger, other);
    if (other.resetAt < ledger.resetAt) return carryOver(ledger, other, this.writer(ledger));
    if (!isEmpty(ledger)) this.listener.resetElsewhere(ledger, other.resetAt);
    const own = this.ownRuns.splice(0).map(({ entry }) => entry);
    const counted = this.count(
      other,
      own.filter(({ at }) => at > other.resetAt),
    );
    return carryOver(counted, ledger, this.writer(other));
  }

  /** When two windows count on from the same total, one tally wins and the other counts again. */
  private recount(ledger: Ledger): Ledger {
    let { tallies } = ledger;
    const counted = countedIds(tallies);
    this.ownRuns = this.ownRuns.flatMap((run) => {
      const isTooOldToTell = (tallies.get(run.tally)?.count ?? 0) >= run.count + RECENT_RUNS;
      if (isTooOldToTell) return [];
      if (counted.has(run.entry.id)) return [run];
      tallies = countRun(tallies, this.ownRun(ledger, run.entry).tally, run.entry.id);
      return [this.ownRun({ ...ledger, tallies }, run.entry)];
    });
    return tallies === ledger.tallies ? ledger : merge(ledger, { tallies });
  }

  /** True when one of the values was not there yet. */
  private putAside(values: readonly unknown[]): boolean {
    const { length } = this.aside;
    this.aside = firstOfEach([...this.aside, ...values], (value) => JSON.stringify(value));
    return this.aside.length > length;
  }

  private write(): void {
    if (sameLedger(this.current, EMPTY) && this.aside.length === 0) return;
    const encoded = encode(this.current);
    this.seen.push(textOf(this.current));
    const values: [string, unknown][] = [
      [WRITER_KEY, this.machine],
      [BACKUP_KEY, encoded],
      [SYNCED_KEY, encoded],
    ];
    // First, so that the copy is safe before its original is replaced.
    if (this.aside.length > 0 && !this.holdsAside()) values.unshift([KEPT_ASIDE_KEY, this.aside]);
    const due = values.filter(
      ([key, value]) =>
        this.lastWriteFailed || JSON.stringify(this.storage.get(key)) !== JSON.stringify(value),
    );
    if (due.length === 0) return;

    const updates = Promise.all(due.map(async ([key, value]) => this.storage.update(key, value)));
    const settled = updates.then(
      () => {
        this.lastWriteFailed = false;
        this.listener.wrote();
      },
      (error: unknown) => {
        if (!this.lastWriteFailed) this.listener.failed(error);
        this.lastWriteFailed = true;
      },
    );
    this.writing = this.writing.then(() => settled);
  }

  /** Windows may list the values in different orders, which is no reason to write. */
  private holdsAside(): boolean {
    const stored = this.storage.get(KEPT_ASIDE_KEY);
    return Array.isArray(stored) && stored.length === this.aside.length;
  }
}
