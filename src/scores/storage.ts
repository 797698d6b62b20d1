export interface Storage {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

export const SYNCED_KEY = 'scores.v2';
/** Settings Sync replaces a key whole, so this copy is what brings back the runs it overwrote. */
export const BACKUP_KEY = 'scores.v2.local';
export const WRITER_KEY = 'scores.v2.writer';
export const KEPT_ASIDE_KEY = 'scores.keptAside';
/** Only read. A synced machine with an earlier release still writes it. */
export const FORMAT_ONE_KEY = 'scores.v1';

/** This machine's own come first, since they tell whether a reset is news here. */
export const LEDGER_KEYS = [BACKUP_KEY, `${FORMAT_ONE_KEY}.local`, SYNCED_KEY, FORMAT_ONE_KEY];

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}
