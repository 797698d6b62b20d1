import type { Folder } from '../storage/folder';
import { decode, encode, type RunRecord } from './record';

/** Another window that is playing replaces its file five times a second. */
const MOST_LOOKS = 3;

export interface Found {
  readonly added: readonly RunRecord[];
  /** Another window has deleted these, having stored something later. */
  readonly removed: readonly string[];
  readonly unreadable: readonly string[];
}

/** The records on disk. No file is ever rewritten, so no window can write over another's. */
export class RecordFiles {
  private readonly known = new Set<string>();

  constructor(private readonly folder: () => Folder) {}

  /** Hands over what has changed in the same turn as it takes note of it. */
  async look(take: (found: Found) => void, looksLeft = MOST_LOOKS): Promise<void> {
    const [folder, known] = [this.folder(), [...this.known]];
    const names = (await folder.names()).filter((name) => name.endsWith('.jsonl'));
    const read = await Promise.all(
      names
        .filter((name) => !known.includes(name))
        .map(async (name) => ({
          name,
          bytes: await folder.read(name).catch(() => new Uint8Array()),
        })),
    );
    if (looksLeft > 1 && read.some(({ bytes }) => !bytes)) return this.look(take, looksLeft - 1);
    const files = read.flatMap(({ name, bytes }) =>
      bytes ? { name, record: decode(name, bytes) } : [],
    );
    const added = files.flatMap(({ record }) => record ?? []);
    const removed = known.filter((name) => !names.includes(name) && this.known.delete(name));
    for (const { file } of added) this.known.add(file);
    take({ added, removed, unreadable: files.flatMap(({ name, record }) => (record ? [] : name)) });
  }

  /** Writes those that are new, and only then deletes the others that it knows. */
  async store(records: readonly RunRecord[]): Promise<void> {
    const outdated = [...this.known].filter((name) => !records.some(({ file }) => file === name));
    for (const record of records.filter(({ file }) => !this.known.has(file))) {
      await this.folder().write(record.file, encode(record));
      this.known.add(record.file);
    }
    for (const name of outdated) {
      await this.folder().delete(name);
      this.known.delete(name);
    }
  }
}
