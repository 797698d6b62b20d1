import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Folder } from './folder';

const DRAFT = '.part';

/** The editor's file system refuses all work once its window closes, when a save may still be due. */
export class DiskFolder implements Folder {
  constructor(private readonly path: string) {}

  async names(): Promise<string[]> {
    const names = (await unlessMissing(readdir(this.path))) ?? [];
    return names.filter((name) => !name.endsWith(DRAFT));
  }

  read(name: string): Promise<Uint8Array | undefined> {
    return unlessMissing(readFile(join(this.path, name)));
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    const draft = `${name}.${crypto.randomUUID()}${DRAFT}`;
    await mkdir(this.path, { recursive: true });
    try {
      await writeFile(join(this.path, draft), content, { flush: true });
      await rename(join(this.path, draft), join(this.path, name));
    } catch (error) {
      await this.delete(draft);
      throw error;
    }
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
