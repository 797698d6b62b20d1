import type { GameId } from '../common/catalog';
import { hasAllOf, isAheadOf, type SavedRun } from '../common/savedRun';
import { messageOf } from '../common/text';
import type { ImageCopies } from '../images/copies';
import type { Scores } from '../scores/scores';
import type { Report } from '../scores/store';
import { createRecord, type Head, keyOf, type RunRecord } from './record';
import type { RecordFiles } from './recordFiles';
import { crowdedOut, isShelved, overtaken, worthKeeping } from './shelfRules';

export const RETRY_MS = 2000;

export interface ShelfSurroundings {
  readonly files: RecordFiles;
  readonly copies: Pick<ImageCopies, 'keep'>;
  readonly scores: Pick<Scores, 'enter' | 'ledger' | 'storageFailed'>;
  folders(): string[];
  onUnreadable(file: string): void;
  onCrowdedOut(record: RunRecord): void;
}

export class Shelf {
  /** Called when the shelf, or `failure`, has changed. A save in mid-play is no change. */
  readonly listeners = new Set<() => void>();
  /** The run in each game's panel. It takes no room on the shelf, and keeps its images. */
  readonly inPanels = new Map<GameId, string>();
  failure: string | undefined;
  private records: RunRecord[] = [];
  /** Files that a page could make nothing of. They stay as they are. */
  private readonly unreadable = new Set<string>();
  private writing = Promise.resolve();
  private isWriteDue = false;
  private knowsAll = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private copied: string | undefined;

  constructor(private readonly around: ShelfSurroundings) {}

  /** The latest first, with the last few that are not on the shelf. */
  all(): RunRecord[] {
    return this.records.filter(({ file }) => !this.unreadable.has(file));
  }

  shelved(): RunRecord[] {
    return this.all().filter(isShelved);
  }

  /** The run that was played last in this window's folders, finished or not. */
  latestHere(): RunRecord | undefined {
    return this.all().find((record) => this.isHere(record) && !record.left);
  }

  /** Another window may have moved the run on since the key was made. */
  find(key: string): RunRecord | undefined {
    const ofRun = this.all().filter(({ id }) => key.startsWith(id));
    return ofRun.find((record) => keyOf(record) === key) ?? ofRun[0];
  }

  isHere({ folders }: RunRecord): boolean {
    return this.around.folders().some((folder) => folders.includes(folder));
  }

  /** Takes in what other windows have stored, and what one that crashed had yet to enter. */
  async refresh(): Promise<void> {
    const { files, scores } = this.around;
    this.knowsAll = false;
    await files
      .look(({ added, removed, unreadable }) => {
        for (const file of unreadable) this.around.onUnreadable(file);
        this.knowsAll = unreadable.length === 0;
        if (added.length + removed.length === 0) return;
        this.records = this.records.filter(({ file }) => !removed.includes(file));
        this.add(added);
      })
      .catch(scores.storageFailed);
  }

  /** An older state than one that is kept is dropped. `facts` are for a run of an earlier format. */
  save(game: GameId, { state, log, ...run }: SavedRun, facts?: Partial<Head>): void {
    const ofRun = this.records.filter(({ id }) => id === run.id);
    if (ofRun.some((record) => isAheadOf(record, run))) return;
    const before = ofRun.find((record) => hasAllOf(run, record)) ?? ofRun[0];
    const isPlayed = !before || run.phase === 'playing' || !hasAllOf(before, run);
    const head = {
      ...run,
      game,
      savedAt: this.nextTime(),
      folders: [...new Set([...(before?.folders ?? []), ...this.around.folders()])],
      resetAt: isPlayed ? this.around.scores.ledger().resetAt : before.resetAt,
      countedAt: before?.countedAt,
    };
    this.add(
      [createRecord({ ...head, ...facts }, { state, log })],
      run.phase === 'playing',
      isPlayed,
    );
  }

  /** Takes a run off the shelf, or with no reason puts it back. */
  mark(record: RunRecord, left: Head['left']): void {
    this.add([this.marked(record, left)]);
  }

  setAside({ file }: RunRecord): void {
    this.unreadable.add(file);
    this.around.onUnreadable(file);
    this.add([]);
  }

  panelClosed(game: GameId): void {
    this.inPanels.delete(game);
    this.add([]);
  }

  async flush(): Promise<void> {
    if (this.failure !== undefined) this.write();
    for (let awaited; awaited !== this.writing;) await (awaited = this.writing);
  }

  private add(added: readonly RunRecord[], isMidPlay = false, isPlayed = false): void {
    const listed = (): string => JSON.stringify(this.shelved().map(({ id }) => id));
    const before = listed();
    this.records = worthKeeping([...added, ...this.records]);
    // To look at a run, or to bring it back, pushes no other out.
    const stale = overtaken(
      this.shelved().filter(({ game }) => isPlayed && game === added[0]?.game),
    );
    const crowded = crowdedOut(
      this.shelved().filter((one) => !stale.includes(one) && !this.isInPanel(one)),
    );
    const displaced = [...stale, ...crowded].map((record) => this.marked(record, 'displaced'));
    this.records = worthKeeping([...displaced, ...this.records]);
    for (const record of crowded) this.around.onCrowdedOut(record);
    this.enter([...(isMidPlay ? [] : added), ...displaced]);
    this.write();
    if (!isMidPlay || listed() !== before) this.tell();
  }

  private enter(records: readonly RunRecord[]): void {
    const { scores } = this.around;
    const reports = records.flatMap((record): Report | [] => {
      const { result, resetAt, countedAt, phase, left, savedAt } = record;
      if (!result || resetAt !== scores.ledger().resetAt || !this.records.includes(record))
        return [];
      const standing = phase === 'over' || left ? 'ended' : 'open';
      const at = Math.floor(savedAt / 1000);
      return { result, at, standing: countedAt === resetAt ? 'counted' : standing };
    });
    if (reports.length > 0) scores.enter(reports);
  }

  private marked(record: RunRecord, left: Head['left']): RunRecord {
    return createRecord({ ...record, left, savedAt: this.nextTime() }, record.body);
  }

  /** Later than every save so far, whatever the clock does. */
  private nextTime(): number {
    return Math.max(Date.now(), (this.records[0]?.savedAt ?? 0) + 1);
  }

  private isInPanel({ game, id }: RunRecord): boolean {
    return this.inPanels.get(game) === id;
  }

  /** Of the saves that come during a write, only the last is written. */
  private write(): void {
    clearTimeout(this.retry);
    if (this.isWriteDue) return;
    this.isWriteDue = true;
    this.writing = this.writing.then(async () => {
      this.isWriteDue = false;
      const before = this.failure;
      try {
        await this.around.files.store(this.records);
        await this.copyImages();
        this.failure = undefined;
      } catch (error) {
        this.failure = messageOf(error);
        this.around.scores.storageFailed(error);
        this.retry = setTimeout(() => this.write(), RETRY_MS);
      }
      if ((this.failure === undefined) !== (before === undefined)) this.tell();
    });
  }

  private async copyImages(): Promise<void> {
    const needy = (): RunRecord[] =>
      this.records.filter((one) => (one.work > 0 && one.phase !== 'over') || this.isInPanel(one));
    const needs = needy().flatMap(({ images, work }) =>
      images.map(({ digest }) => `${digest} ${work > 0}`),
    );
    const wanted = [...new Set(needs)].sort().join();
    if (wanted === this.copied) return;
    // Another window, or a file that cannot be read, may need a copy that this one has done with.
    await this.refresh();
    await this.around.copies.keep(
      needy().flatMap(({ images }) => images),
      this.knowsAll,
    );
    this.copied = wanted;
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
