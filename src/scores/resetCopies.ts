import type { Folder } from '../storage/folder';
import { sameLedger } from './format';
import { adopt, type Ledger } from './ledger';
import { readScoreFile, writeScoreFile } from './scoreFile';

const COPIES_KEPT = 10;
const NAME = /^before-(\d+)\.json$/;

/** An export file of the scores as they were before each of the last resets. */
export class ResetCopies {
  constructor(private readonly folder: Folder) {}

  /** Every window that hears of a reset adds what it knew. False when the copy held it all. */
  async save(before: Ledger, resetAt: number): Promise<boolean> {
    const name = `before-${resetAt}.json`;
    const saved = await this.read(name);
    const all = saved ? adopt(saved, before) : before;
    if (saved && sameLedger(saved, all)) return false;
    await this.folder.write(name, writeScoreFile(all));
    for (const old of (await this.newestFirst()).slice(COPIES_KEPT)) await this.folder.delete(old);
    return true;
  }

  /** The newest copy that holds something which `ledger` lacks. */
  async toUndo(ledger: Ledger): Promise<Ledger | undefined> {
    for (const name of await this.newestFirst()) {
      const copy = await this.read(name);
      if (copy && !sameLedger(ledger, adopt(ledger, copy))) return copy;
    }
    return undefined;
  }

  private async newestFirst(): Promise<string[]> {
    const resetAt = (name: string): number => Number(NAME.exec(name)?.[1]);
    const names = (await this.folder.names()).filter((name) => NAME.test(name));
    return names.sort((a, b) => resetAt(b) - resetAt(a));
  }

  private async read(name: string): Promise<Ledger | undefined> {
    const bytes = await this.folder.read(name);
    const file = bytes && readScoreFile(bytes);
    return file && 'ledger' in file ? file.ledger : undefined;
  }
}
