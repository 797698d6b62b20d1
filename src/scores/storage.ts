/** The part of the editor's `Memento` that scores need. */
export interface Storage {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** The only key that Settings Sync carries. A later format takes new keys, and reads these. */
export const SYNCED_KEY = 'scores.v1';
/** Sync replaces a key whole, so this copy is what brings back the runs it overwrote. */
export const BACKUP_KEY = 'scores.v1.local';
export const WRITER_KEY = 'scores.v1.writer';
export const KEPT_ASIDE_KEY = 'scores.keptAside';

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}
