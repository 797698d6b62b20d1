import { fitBackup } from './backup';
import { jsonBytes, type Entry } from './entries';
import { decode, encode, sameLedger } from './format';
import { adopt, carryOver, EMPTY, isEmpty, merge, record, reset, type Ledger } from './ledger';
import { firstOfEach } from './order';
import { BACKUP_KEY, KEPT_ASIDE_KEY, SYNCED_KEY, WRITER_KEY, type Storage } from './storage';
import { countRun, isCounted, placeFor, RECENT_RUNS, totalOf } from './tallies';

/** The ledger and its backup together, leaving room under 100 KB for the other global state. */
const BUDGET_BYTES = 95_000;

export interface StoreListener {
  changed(): void;
  /** The ledger was handed to storage, where another window may yet overwrite it. */
  wrote(): void;
  keptAside(reason: 'damaged' | 'newer'): void;
  /** A reset made elsewhere has arrived, and `before` is what it cleared here. */
  resetElsewhere(before: Ledger, resetAt: number): void;
  failed(error: unknown): void;
}

/** A run of this window, with the tally that counted it and that tally's total just after. */
interface OwnRun {
  readonly entry: Entry;
  readonly place: string;
  readonly total: number;
}

/**
 * The ledger in global state. Any window, and Settings Sync, may overwrite that state at any time
 * and without notice, so the store remembers all it has seen and merges it back in.
 */
export class ScoreStore {
  private current = EMPTY;
  private ownRuns: OwnRun[] = [];
  private aside: unknown[] = [];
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

  record(entry: Entry, isCounted = false): void {
    this.change((ledger) => {
      const recorded = record(ledger, [entry], isCounted ? undefined : this.writer(ledger));
      if (recorded.tallies !== ledger.tallies) this.ownRuns.push(this.ownRun(recorded, entry));
      return recorded;
    });
  }

  /** False when the ledger held all of it already. */
  import(other: Ledger): boolean {
    return this.change((ledger) => adopt(ledger, other));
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

  private ownRun(ledger: Ledger, entry: Entry): OwnRun {
    const place = placeFor(ledger.tallies, this.writer(ledger));
    return { entry, place, total: totalOf(ledger.tallies.get(place)) };
  }

  private read(): Ledger {
    const machine = this.storage.get(WRITER_KEY);
    if (typeof machine === 'string' && /^[0-9a-z]{8}$/.test(machine)) this.machine = machine;
    this.putAside([this.storage.get(KEPT_ASIDE_KEY) ?? []].flat());

    const sound = [this.current];
    const salvaged: { ledger: Ledger; dated: boolean }[] = [];
    for (const key of [SYNCED_KEY, BACKUP_KEY]) {
      const value = this.storage.get(key);
      if (value === undefined) continue;
      const reading = decode(value);
      if (reading.status === 'read') {
        const { ledger, faults, extras } = reading;
        if (faults.length + extras.length === 0) {
          sound.push(ledger);
          continue;
        }
        salvaged.push({ ledger, dated: !faults.includes('resetAt') });
      }
      if (this.putAside([value])) {
        this.listener.keptAside(reading.status === 'newer' ? 'newer' : 'damaged');
      }
    }

    // A damaged value is not believed when it tells of a newer reset, which would clear good data.
    const { resetAt } = sound.reduce(merge);
    const copies = salvaged.map(({ ledger, dated }) =>
      dated && ledger.resetAt < resetAt ? ledger : { ...ledger, resetAt },
    );
    return this.combine([...sound, ...copies]);
  }

  private combine(copies: readonly Ledger[]): Ledger {
    const merged = copies.reduce(merge);
    const { resetAt } = merged;
    const stale = copies.filter((copy) => copy.resetAt < resetAt && !isEmpty(copy));
    if (stale.length === 0) return merged;

    const before = stale.reduce(adopt);
    if (this.current.resetAt < resetAt) this.listener.resetElsewhere(before, resetAt);
    const writer = this.writer(merged);
    const carried = carryOver(merged, before, writer);
    if (this.current.resetAt === resetAt) return carried;

    const ownEntries = this.ownRuns.map(({ entry }) => entry).filter(({ at }) => at > resetAt);
    const recorded = record(carried, ownEntries, writer);
    this.ownRuns = ownEntries.map((entry) => this.ownRun(recorded, entry));
    return recorded;
  }

  /** When two windows count on from the same total, one tally wins and the other counts again. */
  private recount(ledger: Ledger): Ledger {
    let { tallies } = ledger;
    this.ownRuns = this.ownRuns.flatMap((run) => {
      const tooOldToTell = totalOf(tallies.get(run.place)) >= run.total + RECENT_RUNS;
      if (tooOldToTell) return [];
      if (isCounted(tallies, run.entry.id)) return [run];
      tallies = countRun(tallies, this.writer(ledger), run.entry);
      return [this.ownRun({ ...ledger, tallies }, run.entry)];
    });
    return { ...ledger, tallies };
  }

  /** True when one of the values was not there yet. */
  private putAside(values: readonly unknown[]): boolean {
    const { length } = this.aside;
    this.aside = firstOfEach([...this.aside, ...values], (value) => JSON.stringify(value));
    return this.aside.length > length;
  }

  private write(): void {
    const ledger = this.current;
    if (sameLedger(ledger, EMPTY) && this.aside.length === 0) return;
    const synced = encode(ledger);
    const values: [string, unknown][] = [
      [WRITER_KEY, this.machine],
      [BACKUP_KEY, encode(fitBackup(ledger, BUDGET_BYTES - jsonBytes(synced)))],
      [SYNCED_KEY, synced],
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
