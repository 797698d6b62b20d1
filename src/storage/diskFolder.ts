import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Folder } from './folder';

/** The editor's file system refuses all work once its window closes, when a save may still be due. */
export class DiskFolder implements Folder {
  constructor(private readonly path: string) {}

  async names(): Promise<string[]> {
    return (await unlessMissing(readdir(this.path))) ?? [];
  }

  read(name: string): Promise<Uint8Array | undefined> {
    return unlessMissing(readFile(join(this.path, name)));
  }

  async write(name: string, text: string): Promise<void> {
    await mkdir(this.path, { recursive: true });
    await writeFile(join(this.path, name), text, { flush: true });
  }

  delete(name: string): Promise<void> {
    return rm(join(this.path, name), { force: true });
  }
}

function unlessMissing<Value>(action: Promise<Value>): Promise<Value | undefined> {
  return action.catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  });
}
