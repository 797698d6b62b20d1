import type { Folder } from '../storage/folder';
import { sameLedger } from './format';
import { type Ledger, merge } from './ledger';
import { readScoreFile, writeScoreFile } from './scoreFile';

const COPIES_KEPT = 10;

const nameOf = (resetAt: number): string => `before-${resetAt}.json`;

/** An export file of the scores as they were before each of the last resets. */
export class ResetCopies {
  constructor(private readonly folder: Folder) {}

  /** Every window that hears of a reset adds what it knew. False when the copy held it all. */
  async save(before: Ledger, resetAt: number): Promise<boolean> {
    const [saved] = await this.leadingTo(resetAt);
    const all = saved ? merge(saved, before) : before;
    if (saved && sameLedger(saved, all)) return false;
    await this.folder.write(nameOf(resetAt), writeScoreFile(all));
    for (const old of (await this.leadingTo(resetAt)).slice(COPIES_KEPT - 1))
      await this.folder.delete(nameOf(old.resetAt));
    return true;
  }

  /** The newest copy that holds something which `ledger` lacks. */
  async toUndo(ledger: Ledger): Promise<Ledger | undefined> {
    const copies = await this.leadingTo(ledger.resetAt);
    return copies.find((copy) => !sameLedger(ledger, merge(ledger, copy)));
  }

  /** All profiles share the folder. Each copy names the reset before it, and so keeps to its own. */
  private async leadingTo(resetAt: number): Promise<Ledger[]> {
    const bytes = await this.folder.read(nameOf(resetAt));
    const file = bytes && readScoreFile(bytes);
    if (!file || 'refusal' in file || file.ledger.resetAt >= resetAt) return [];
    return [file.ledger, ...(await this.leadingTo(file.ledger.resetAt))];
  }
}
