import type { ImageBytes, ImageFile } from '../common/images';
import type { Folder } from '../storage/folder';
import type { Bytes } from './bytes';
import { checkImage } from './checks';

export async function digestOf(bytes: Bytes): Promise<string> {
  const view = new DataView(await crypto.subtle.digest('SHA-256', bytes));
  return [0, 8].map((at) => view.getBigUint64(at).toString(16).padStart(16, '0')).join('');
}

export class ImageCopies {
  constructor(
    private readonly folder: () => Folder,
    private readonly readOriginal: (file: ImageFile) => Promise<ImageBytes>,
  ) {}

  /** Undefined where there is no sound copy. */
  async read({ name, digest }: ImageFile): Promise<ImageBytes | undefined> {
    try {
      const bytes = digest && (await this.folder().read(digest));
      return bytes ? { ...checkImage(name, new Uint8Array(bytes)), digest } : undefined;
    } catch {
      return undefined;
    }
  }

  /** Copies those that it lacks, unless their files have changed or gone. */
  async keep(files: readonly ImageFile[], dropsOthers: boolean): Promise<void> {
    const folder = this.folder();
    const held = new Set(await folder.names());
    for (const name of dropsOthers ? held : [])
      if (!files.some(({ digest }) => digest === name)) await folder.delete(name);
    for (const file of files) {
      if (!file.digest || held.has(file.digest)) continue;
      const image = await this.readOriginal(file).catch(() => undefined);
      if (image?.digest !== file.digest) continue;
      await folder.write(file.digest, image.bytes);
      held.add(file.digest);
    }
  }
}
