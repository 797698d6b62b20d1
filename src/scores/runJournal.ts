import * as v from 'valibot';
import type { Folder } from './folder';
import { ReportSchema, type Report } from './openRuns';

/** How long a run must lie untouched before another window enters it. */
export const ABANDONED_AFTER_SECONDS = 5 * 60;
const WRITE_DELAY_MS = 500;

const NoteSchema = v.pipe(v.string(), v.parseJson(), ReportSchema);

/**
 * A file for each open run with points. A window that is closed for good takes its workspace state
 * with it and cannot write as it goes, so this is how another window learns of its run.
 */
export class RunJournal {
  /** By run id: the report to write, or undefined to delete the file. */
  private readonly due = new Map<string, Report | undefined>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly failed: (error: unknown) => void,
  ) {}

  note(report: Report): void {
    if (report.result.score === 0) return;
    this.due.set(report.result.id, report);
    this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS);
  }

  forget(id: string): void {
    this.due.set(id, undefined);
    void this.flush();
  }

  async abandoned(now: number): Promise<Report[]> {
    await this.writing;
    const reports: Report[] = [];
    for (const name of await this.folder.names()) {
      const note = v.safeParse(NoteSchema, new TextDecoder().decode(await this.folder.read(name)));
      if (note.success) reports.push(note.output);
    }
    return reports.filter(({ at }) => now - at >= ABANDONED_AFTER_SECONDS);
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
