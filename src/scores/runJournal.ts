import * as v from 'valibot';
import type { Folder } from './folder';
import { ReportSchema, type Report } from './openRuns';

/** How long an open run must lie untouched before another window enters it. */
export const ABANDONED_AFTER_SECONDS = 5 * 60;
const WRITE_DELAY_MS = 500;

const NoteSchema = v.pipe(v.string(), v.parseJson(), ReportSchema);

/**
 * A file for each run with points, until the run is safely in the store. A window that is closed
 * for good takes its workspace state with it and cannot write as it goes, so this is how another
 * window learns of its run.
 */
export class RunJournal {
  /** By run id: the report to write, or undefined to delete the file. */
  private readonly due = new Map<string, Report | undefined>();
  private readonly endedHere = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly failed: (error: unknown) => void,
  ) {}

  note(report: Report): void {
    const { id, score } = report.result;
    if (score === 0) return;
    this.due.set(id, report);
    if (report.ended) {
      this.endedHere.add(id);
      void this.flush();
    } else {
      this.endedHere.delete(id);
      this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS);
    }
  }

  forget(id: string): void {
    this.due.set(id, undefined);
    void this.flush();
  }

  /** For when the store has outlasted any write of another window. */
  forgetEnded(): void {
    for (const id of this.endedHere) this.forget(id);
    this.endedHere.clear();
  }

  /** The runs that other windows have ended, or have left untouched for long. */
  async leftBehind(now: number): Promise<Report[]> {
    await this.writing;
    const reports: Report[] = [];
    for (const name of await this.folder.names()) {
      const note = v.safeParse(NoteSchema, new TextDecoder().decode(await this.folder.read(name)));
      if (note.success && !this.endedHere.has(note.output.result.id)) reports.push(note.output);
    }
    return reports.filter(({ at, ended }) => ended || now - at >= ABANDONED_AFTER_SECONDS);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const [id, report] of this.due) {
      const name = `${id}.json`;
      this.writing = this.writing
        .then(() =>
          report ? this.folder.write(name, JSON.stringify(report)) : this.folder.delete(name),
        )
        .catch(this.failed);
    }
    this.due.clear();
    return this.writing;
  }
}
