import * as v from 'valibot';
import type { Folder } from '../storage/folder';
import { ReportSchema, type Report } from './openRuns';

/** How long the window of an open run must be silent before another window enters the run. */
export const ABANDONED_AFTER_SECONDS = 5 * 60;
const WRITE_DELAY_MS = 500;

const NoteSchema = v.object({ report: ReportSchema, notedAt: v.number() });
const FileSchema = v.pipe(v.string(), v.parseJson(), NoteSchema);
type Note = v.InferOutput<typeof NoteSchema>;

/**
 * A file for each run with points, until the run is safely in the store. A window that is closed
 * for good takes its workspace state with it and cannot write as it goes, so this is how another
 * window learns of its run.
 */
export class RunJournal {
  /** By run id: the note to write, or undefined to delete the file. */
  private readonly due = new Map<string, Note | undefined>();
  private readonly endedHere = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly failed: (error: unknown) => void,
  ) {}

  note(report: Report, now: number): void {
    const { id, score } = report.result;
    if (score === 0) return;
    this.due.set(id, { report, notedAt: now });
    if (report.ended) {
      this.endedHere.add(id);
      void this.flush();
    } else {
      this.endedHere.delete(id);
      this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS);
    }
  }

  /** This window has entered another's run, and now answers for its file. */
  takeOver(id: string): void {
    this.endedHere.add(id);
  }

  /** For when the store has outlasted any write of another window. */
  forgetEnded(): void {
    for (const id of this.endedHere) this.due.set(id, undefined);
    this.endedHere.clear();
    void this.flush();
  }

  /** The runs that other windows have ended, or whose window has long been silent. */
  async leftBehind(now: number): Promise<Report[]> {
    await this.writing;
    const notes: Note[] = [];
    for (const name of await this.folder.names()) {
      const note = v.safeParse(FileSchema, new TextDecoder().decode(await this.folder.read(name)));
      if (note.success) notes.push(note.output);
    }
    return notes
      .filter(({ report, notedAt }) => report.ended || now - notedAt >= ABANDONED_AFTER_SECONDS)
      .map(({ report }) => report)
      .filter(({ result }) => !this.endedHere.has(result.id));
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const [id, note] of this.due) {
      const name = `${id}.json`;
      this.writing = this.writing
        .then(() =>
          note ? this.folder.write(name, JSON.stringify(note)) : this.folder.delete(name),
        )
        .catch(this.failed);
    }
    this.due.clear();
    return this.writing;
  }
}
